import type { JSX } from 'preact';
import { dollars, fixed, lineText, percent, plainPercent } from '../../../wasm/format.js';
import type { WorkingPart, WorkingStep } from '../../../wasm/nowcast/types.js';
import { Fold } from '../../shared/controls/fold.js';
import { DataTable } from '../../shared/data-table.js';
import { growthSources } from '../../shared/nowcast/wording.js';
import type { CountryAnswer } from './answers.js';

const rateText = (share: number): string => percent(share, 2);
const mostRowsUnfolded = 12;

function nameOf(part: WorkingPart): string {
  const area = part.level === null || part.level === 'national' ? '' : `, ${part.level} areas`;
  return part.surveyYear === null
    ? 'the model'
    : `the ${part.surveyYear} survey (${part.surveyName ?? 'unnamed'}${area})`;
}

function sumOf({ growth, overlap }: WorkingStep, passThrough: number, isBack: boolean): string {
  const term = (share: string): string =>
    `1 ${growth < 0 ? '−' : '+'} ${share}${passThrough} × ${fixed(Math.abs(growth), 4)}`;
  if (overlap < 1e-9) return isBack ? `1 ÷ (${term('')})` : term('');
  // Fieldwork that spanned two years had already seen some of the second one's growth.
  return isBack
    ? `1 ÷ (${term(`${fixed(1 - overlap, 2)} × `)})`
    : `(${term('')}) ÷ (${term(`${fixed(overlap, 2)} × `)})`;
}

function GrowthSteps({
  answer,
  index,
}: {
  answer: CountryAnswer;
  index: number;
}): JSX.Element | null {
  const {
    working: { parts, steps, passThrough },
    row,
  } = answer;
  const part = parts[index];
  const rows = steps.filter((step) => step.part === index);
  if (!part || rows.length === 0) return null;
  const table = (): JSX.Element => (
    <DataTable
      label={`Growth from ${nameOf(part)}`}
      rows={rows}
      columns={[
        { heading: 'Year', cell: (step) => step.year, isText: true },
        { heading: 'Growth a head', cell: (step) => `${fixed(step.growth * 100, 2)}%` },
        { heading: 'Factor', cell: (step) => fixed(step.factor, 4) },
        { heading: 'Multiplied so far', cell: (step) => fixed(step.runningFactor, 4) },
        {
          heading: 'How',
          cell: (step) => sumOf(step, passThrough, part.time > row.year),
          wraps: true,
        },
        { heading: 'Source', cell: (step) => growthSources[step.source], isText: true },
      ]}
    />
  );
  const isPlain = parts.length === 1 && rows.length <= mostRowsUnfolded;
  return isPlain ? table() : <Fold summary={`Year by year from ${nameOf(part)}`}>{table}</Fold>;
}

function Start({ answer: { working, row } }: { answer: CountryAnswer }): JSX.Element {
  if (working.modelGini !== null) {
    const [model] = working.parts;
    return (
      <li>
        <strong>Start from the model.</strong> With no usable survey, the World Bank’s formula
        predicts median {row.welfareType} from child deaths, life expectancy, the rural share and
        GDP or the income group: {dollars(model?.start ?? NaN)} a day in {model?.time}. The Gini is
        taken to be {working.modelGini}.
      </li>
    );
  }
  return (
    <li>
      <strong>Start from the {working.parts.length > 1 ? 'surveys' : 'survey'}.</strong>
      {working.parts.map((part) => (
        <>
          {' '}
          In {nameOf(part)}, mean {row.welfareType} was {dollars(part.start)} a day, and{' '}
          {rateText(part.startRate)} were below {lineText(row.line)}.
          {!Number.isInteger(part.time) &&
            ` Its fieldwork spanned two years, so it is dated ${part.time}.`}
        </>
      ))}
    </li>
  );
}

function Growth({ answer }: { answer: CountryAnswer }): JSX.Element {
  const {
    working: { parts, passThrough, route },
    row,
  } = answer;
  return (
    <li>
      <strong>Follow growth to {row.year}.</strong> Everyone’s {row.welfareType} is taken to change
      by {plainPercent(passThrough)} of each year’s real growth a head. That share is the
      pass-through.
      {parts.map((_, index) => (
        <GrowthSteps answer={answer} index={index} />
      ))}
      {route === 'commonMean' && (
        <p>
          Growth and the surveys moved the same way, so both are scaled to one mean: the earlier
          mean, plus the rise to the later one times the share of the growth between them that had
          happened by {row.year}.
        </p>
      )}
    </li>
  );
}

function Result({ answer: { working, row } }: { answer: CountryAnswer }): JSX.Element {
  const { parts, modelGini } = working;
  if (modelGini !== null) {
    const median = fixed(parts[0]?.end ?? NaN, 3);
    return (
      <li>
        <strong>Read off the rate.</strong> With a median of ${median}, the model gives 1 ÷ (1 + (
        {median} ÷ {row.line})<sup>1 ÷ {modelGini}</sup>) = <strong>{rateText(row.rate)}</strong>.
        Nobody counts as having less than $0.28.
      </li>
    );
  }
  const grounds = [
    parts.some(({ level }) => level === 'rural') && 'population',
    row.basis === 'interpolated' && 'nearness in time',
  ];
  return (
    <>
      {' '}
      {working.route !== 'survey' && (
        <li>
          {' '}
          <strong>Read off the rate.</strong>{' '}
          {parts.map((part) => (
            <>
              {' '}
              Multiplying {nameOf(part)} by {fixed(part.scale, 4)} makes its mean{' '}
              {dollars(part.end)}. The poor of {row.year} are then those it found below {row.line} ÷{' '}
              {fixed(part.scale, 4)} = ${fixed(part.lineInSurvey, 3)}, and its curve puts{' '}
              <strong>{rateText(part.rate)}</strong> there.
            </>
          ))}
        </li>
      )}
      {parts.length > 1 && (
        <li>
          <strong>Weigh them,</strong> by {grounds.filter(Boolean).join(' and ')}:{' '}
          {parts.map((part) => `${fixed(part.weight, 4)} × ${rateText(part.rate)}`).join(' + ')} ={' '}
          <strong>{rateText(row.rate)}</strong>.
        </li>
      )}
    </>
  );
}

export function WorkingSection({ answer }: { answer: CountryAnswer }): JSX.Element {
  return (
    <section id="working">
      <h2>How this was worked out</h2>
      <ol class="steps">
        <Start answer={answer} />
        {answer.working.steps.length > 0 && <Growth answer={answer} />}
        <Result answer={answer} />
      </ol>
    </section>
  );
}
