import type { FunctionComponent, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { paperLines, tunedLines } from '../../../wasm/lab/names.js';
import { WhenReady } from '../../shared/mount.js';
import { useView, type Update } from '../../shared/use-view.js';
import { AdjustPart } from './adjust-part.js';
import { Progress } from './controls.js';
import { DataPanel, usualRoles } from './data-panel.js';
import { ImputePart } from './impute-part.js';
import { MissingPart } from './missing-part.js';
import { ModelsPart } from './models-part.js';
import { ProfilePart } from './profile-part.js';
import {
  syntheticRoles,
  syntheticSource,
  type Opened,
  type PartProps,
  type Roles,
  type Spec,
} from './source.js';
import { Tabs } from './tabs.js';
import { TunePart } from './tune-part.js';
import { labCodec, type LabView, type Part } from './view.js';

const components: Record<Part, FunctionComponent<PartProps>> = {
  models: ModelsPart,
  missing: MissingPart,
  adjust: AdjustPart,
  tune: TunePart,
  impute: ImputePart,
  profile: ProfilePart,
};

/** The choices that can name a file's columns. For a user's file they stay out of the address. */
type Private = Pick<LabView, 'line' | 'lines' | 'by'>;

interface Data {
  opened?: Opened;
  roles: Roles;
  choices?: Private;
}

function linesFor({ part, line, lines }: LabView, opened?: Opened): string[] {
  if (part === 'missing' || part === 'adjust') return lines ?? paperLines;
  if (part === 'tune') return lines ?? tunedLines;
  if (line !== undefined || part === 'models') return [line ?? '50%'];
  return [
    opened ? (opened.header.find((name) => /^(poverty)?[ _]?line$/i.test(name)) ?? '25%') : '6000',
  ];
}

function specFor({ opened, roles }: Data, { part, seed }: LabView, lines: string[]): Spec {
  // The study counts households, as the paper does.
  const size = part === 'impute' || part === 'profile' ? roles.size : undefined;
  const welfare = !opened && part === 'impute' ? 'reported_income' : roles.welfare;
  return {
    source: opened ? { id: opened.id, name: opened.name, file: opened.file } : syntheticSource,
    roles: { ...roles, welfare, size, seed },
    lineColumns: lines.filter((line) => /\p{L}/u.test(line)),
  };
}

export function LabPage(): JSX.Element {
  const [address, updateAddress] = useView(labCodec);
  const [data, setData] = useState<Data>({ roles: syntheticRoles });
  const view = { ...address, ...data.choices };
  const update: Update<LabView> = (changes) => {
    const { choices } = data;
    if (choices && Object.keys(changes).every((key) => key in choices)) {
      setData({ ...data, choices: { ...choices, ...changes } });
    } else {
      updateAddress(changes);
    }
  };
  const open = (opened: Opened | undefined): void => {
    const choices = { line: undefined, lines: undefined, by: undefined };
    setData(opened ? { opened, roles: usualRoles(opened), choices } : { roles: syntheticRoles });
  };
  const lines = linesFor(view, data.opened);
  const spec = specFor(data, view, lines);
  const Shown = components[view.part];
  return (
    <WhenReady answer={{ value: true, isCurrent: true, retry: () => undefined }}>
      {() => (
        <>
          <Tabs view={address} onChange={(part) => update({ part })} />
          <DataPanel
            {...data}
            spec={spec}
            usesPredictors={view.part !== 'profile'}
            onOpen={open}
            onRoles={(changes) => setData({ ...data, roles: { ...data.roles, ...changes } })}
          />
          <Shown key={spec.source.id} spec={spec} view={view} update={update} lines={lines} />
          <Progress />
        </>
      )}
    </WhenReady>
  );
}
