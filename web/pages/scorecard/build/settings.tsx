import type { JSX } from 'preact';
import { parseAmount } from '../../../../wasm/values.js';
import { Menu } from '../../../shared/controls/choice.js';
import { ColumnMenu } from '../../../shared/controls/column-menu.js';
import { NumberField } from '../../../shared/controls/number-field.js';
import { PercentField } from '../../../shared/controls/percent.js';
import { useAnswer } from '../../../shared/use-answer.js';
import { replyOf } from '../controls.js';
import { lanes } from '../lanes.js';
import type { Opened } from '../source.js';
import type { LinePlan, PlanProps } from './plan.js';

const lineKinds = [
  ['percentile', 'The poorest share of households'],
  ['amount', 'An amount'],
  ['column', 'A column of lines'],
  ['strata', 'An amount for each stratum'],
  ['prices', 'An amount, at local prices'],
  ['median-below', 'The median of those below line 1'],
] as const;

const columnLabels = {
  column: 'Column of lines',
  strata: 'Column of strata',
  prices: 'Column of prices or national lines',
};

const splits = [
  ['all', 'All rows, tested on held-out repeats'],
  ['thirds', 'Thirds: construct, calibrate, validate'],
] as const;

const roles = [
  ['welfare', 'Income or spending per person'],
  ['weight', 'Weights'],
  ['size', 'Household size'],
  ['cluster', 'Cluster'],
] as const;

const money = { min: 0.000001, max: 1e15, parse: parseAmount };

interface LineProps {
  line: LinePlan;
  opened: Opened;
  onChange: (changes: Partial<LinePlan>) => void;
}

function StratumFields({
  line: { column = '', strata = [] },
  opened: { source },
  onChange,
}: LineProps): JSX.Element {
  const names = useAnswer(source.id + column, () =>
    lanes.selection.run('Reading', (desk) => desk.strata(source, column)),
  );
  const amounts = new Map(strata);
  return (
    <>
      {names.error && <p class="problem">{names.error}</p>}
      {replyOf(names)?.map((name) => (
        <NumberField
          {...money}
          label={`Line in ${name}`}
          value={amounts.get(name)}
          onChange={(amount) => onChange({ strata: [...amounts.set(name, amount)] })}
        />
      ))}
    </>
  );
}

function LineFields(props: LineProps): JSX.Element {
  const { line, opened, onChange } = props;
  const { kind } = line;
  return (
    <>
      {kind === 'percentile' && (
        <PercentField
          label="Share"
          value={line.share}
          min={1}
          max={99}
          onChange={(share) => onChange({ share })}
        />
      )}
      {(kind === 'amount' || kind === 'prices') && (
        <NumberField
          {...money}
          label="Amount"
          value={line.amount}
          onChange={(amount) => onChange({ amount })}
        />
      )}
      {(kind === 'column' || kind === 'strata' || kind === 'prices') && (
        <ColumnMenu
          label={columnLabels[kind]}
          none="Choose"
          header={opened.header}
          value={line.column}
          onChange={(column) => onChange({ column, strata: [] })}
        />
      )}
      {kind === 'strata' && line.column && <StratumFields {...props} />}
    </>
  );
}

export function Settings({ plan, change }: PlanProps): JSX.Element {
  const { opened, lines } = plan;
  return (
    <>
      <div class="controls columns">
        {roles.map(([role, label]) => (
          <ColumnMenu
            label={label}
            header={opened.header}
            value={plan[role]}
            onChange={(column) => change({ [role]: column })}
          />
        ))}
      </div>
      {lines.map((line, index) => {
        const onChange = (changes: Partial<LinePlan>): void =>
          change({ lines: lines.with(index, { ...line, ...changes }) });
        return (
          <div class="controls roomy" role="group" aria-label={`Line ${index + 1}`}>
            <Menu
              label={
                index === 0
                  ? 'Poverty line 1, which chooses the questions'
                  : `Poverty line ${index + 1}`
              }
              value={line.kind}
              options={index === 0 ? lineKinds.slice(0, -1) : lineKinds}
              onChange={(kind) => onChange({ kind })}
            />
            <LineFields line={line} opened={opened} onChange={onChange} />
            {index > 0 && (
              <button
                type="button"
                class="beside"
                onClick={() => change({ lines: lines.toSpliced(index, 1) })}
              >
                Remove line {index + 1}
              </button>
            )}
          </div>
        );
      })}
      <div class="controls">
        <NumberField
          label="Questions"
          value={plan.questions}
          min={Math.max(1, plan.pin.length)}
          max={30}
          isWhole
          onChange={(questions) => change({ questions })}
        />
        <Menu
          label="Samples"
          value={plan.split}
          options={splits}
          onChange={(split) => change({ split })}
        />
        <button
          type="button"
          class="beside"
          onClick={() => change({ lines: [...lines, { kind: 'median-below', share: 0.5 }] })}
        >
          Add a poverty line
        </button>
      </div>
    </>
  );
}
