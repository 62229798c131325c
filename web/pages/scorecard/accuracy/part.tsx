import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { usualColumn } from '../../../../wasm/files/roles.js';
import { ColumnMenu } from '../../../shared/controls/column-menu.js';
import { FilePicker } from '../../../shared/controls/file-picker.js';
import { NumberField } from '../../../shared/controls/number-field.js';
import { Lead } from '../../../shared/lead.js';
import { useAnswer } from '../../../shared/use-answer.js';
import { NoResult, replyOf, staleClass, type PartProps } from '../controls.js';
import { lanes, quickly } from '../lanes.js';
import { fileName, type Opened } from '../source.js';
import { openFile } from '../working.js';
import { AccuracyDetails, AccuracyLead } from './result.js';

/** The counts A to D in the IRIS Center's note (2005). Its second and seventh are the same. */
const examples = [
  [40, 20, 80, 60],
  [10, 50, 50, 90],
  [0, 60, 40, 100],
  [50, 10, 40, 100],
  [60, 0, 40, 100],
  [40, 20, 20, 120],
  [10, 50, 50, 90],
] as const;

const countLabels = [
  'Poor, classed as poor',
  'Poor, classed as not',
  'Not poor, classed as poor',
  'Not poor, classed as not',
];
const roleLabels = { truth: 'True status', predicted: 'Predicted status', weight: 'Weights' };
const roles = ['truth', 'predicted', 'weight'] as const;

type Statuses = { opened: Opened } & { [Role in (typeof roles)[number]]?: string };

function originOf(counts: number[]): string {
  const numbers = examples.flatMap((example, index) =>
    example.join() === counts.join() ? index + 1 : [],
  );
  return numbers.length > 0
    ? `example ${numbers.join(' and example ')} in the IRIS note`
    : 'the four counts given';
}

export function AccuracyPart({ view, update }: PartProps): JSX.Element {
  const [file, setFile] = useState<Statuses>();
  const counts = view.counts ?? [...examples[0]];
  const answer = useAnswer(JSON.stringify(file ?? counts), async () => {
    if (!file)
      return {
        reply: await quickly((tool) => tool.accuracy({ counts })),
        origin: originOf(counts),
      };
    const { opened, truth, predicted, weight } = file;
    if (!truth || !predicted) return null;
    const reply = await lanes.files.run('Counting', (desk) =>
      desk.accuracy(opened.source, { truth, predicted, weight }),
    );
    return { reply, origin: fileName(opened.source) ?? '' };
  });
  const result = replyOf(answer);
  const shown = file ? result?.reply.counts : counts;
  const setCounts = (next: readonly number[]): void => {
    setFile(undefined);
    update({ counts: [...next] });
  };
  const choose = async (given: File): Promise<void> => {
    const opened = await openFile(given);
    setFile({
      opened,
      ...Object.fromEntries(roles.map((role) => [role, usualColumn(opened.header, role)])),
    });
  };
  return (
    <>
      <div class={staleClass(answer)}>
        {result === null ? (
          <Lead title="Choose the columns of true and predicted status." />
        ) : result ? (
          <AccuracyLead {...result} />
        ) : (
          <NoResult title="Accuracy cannot be worked out yet" answer={answer} />
        )}
      </div>
      <div class="side-by-side">
        <div>
          <div class="counts roomy">
            {countLabels.map((label, index) => (
              <NumberField
                label={label}
                value={shown?.[index]}
                min={0}
                max={1e12}
                format={(count) => String(Number(count.toFixed(2)))}
                onChange={(count) => setCounts((shown ?? counts).with(index, count))}
              />
            ))}
          </div>
          <div class="chips" role="group" aria-label="The IRIS note’s examples">
            {examples.map((example, index) => (
              <button
                type="button"
                aria-pressed={!file && example.join() === counts.join()}
                onClick={() => setCounts(example)}
              >
                Example {index + 1}
              </button>
            ))}
          </div>
        </div>
        <div>
          <FilePicker
            label="Count from a file"
            chosen={fileName(file?.opened.source)}
            onFile={choose}
          >
            CSV or .xlsx with each household’s true and predicted status, as yes or no, or 1 or 0.
          </FilePicker>
          {file && (
            <div class="controls columns">
              {roles.map((role) => (
                <ColumnMenu
                  label={roleLabels[role]}
                  header={file.opened.header}
                  value={file[role]}
                  onChange={(column) => setFile({ ...file, [role]: column })}
                />
              ))}
            </div>
          )}
        </div>
      </div>
      <div class={staleClass(answer)}>{result && <AccuracyDetails {...result} />}</div>
    </>
  );
}
