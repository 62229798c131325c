import type { JSX } from 'preact';
import type { FoodBelief, FoodCoefficients } from '../../../wasm/food/types.js';
import { figure, placeText } from '../../../wasm/food/wording.js';
import { significant } from '../../../wasm/format.js';
import { colours, type Size } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { LineChart } from '../../shared/charts/line-chart.js';
import { capitalised } from '../../shared/nowcast/wording.js';
import type { FoodAnswer } from './answers.js';
import { caption } from './captions.js';
import { Keyed, Panels, panelsHeight } from './panels.js';

const curves = [
  { key: 'prior', label: 'Prior', colour: colours.series(4), isDashed: true },
  { key: 'data', label: 'Data alone', colour: colours.baseline },
  { key: 'posterior', label: 'Posterior', colour: colours.accent, isBold: true },
] as const;

function termText({ state, term }: FoodBelief): string {
  return `${capitalised(state)} state${term === 'constant' ? '’s constant' : ` on the last ${term}`}`;
}

const withError = (value: number | null, error: number | null): string =>
  value === null ? '–' : `${figure(value)} (${figure(error)})`;

/** The paper's figure 6. */
export function BeliefsFigure({
  answer,
  reply,
}: {
  answer: FoodAnswer;
  reply: FoodCoefficients;
}): JSX.Element {
  const panels = reply.rows.map((belief) => {
    const own = reply.densities.filter(
      ({ state, term }) => state === belief.state && term === belief.term,
    );
    const series = curves.map((curve) => ({
      ...curve,
      isUnlabelled: true,
      points: own.flatMap((row) => {
        const y = row[curve.key];
        return y === null ? [] : { x: row.value, y };
      }),
    }));
    return {
      title: termText(belief),
      draw: (size: Size) => (
        <LineChart {...size} series={series} xText={significant} yText={significant} />
      ),
    };
  });
  const high = reply.rows.find(({ state, term }) => state === 'high' && term === 'high');
  const where = answer.view.model === 'country' ? placeText(answer.country) : 'all countries';
  return (
    <Figure
      {...caption(answer, {
        name: `prior-${answer.country.code}`,
        title: `The high state keeps ${figure(high?.posterior ?? null, 2)} of its last value${high?.prior === null ? '' : `, against ${figure(high?.data ?? null, 2)} on the data alone`}`,
        subtitle: `What the prior, the data and both together say of each coefficient, for ${where}`,
        note: 'The table gives standard errors in brackets.',
      })}
      draw={(size) => (
        <Keyed {...size} lines={curves} draw={(inner) => <Panels {...inner} panels={panels} />} />
      )}
      height={panelsHeight(panels.length, 200)}
      rows={reply.rows}
      columns={[
        { heading: 'Coefficient', cell: termText, isText: true },
        ...curves.map(({ key, label }) => ({
          heading: label,
          cell: (row: FoodBelief) => withError(row[key], row[`${key}Error`]),
        })),
      ]}
    />
  );
}
