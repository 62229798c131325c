import type { JSX } from 'preact';
import type { FoodPhase, PhaseShares } from '../../../wasm/food/types.js';
import { placeText, share } from '../../../wasm/food/wording.js';
import { monthText } from '../../../wasm/format.js';
import { colours, type Size } from '../../shared/charts/chart.js';
import { Figure } from '../../shared/charts/figure.js';
import { capitalised } from '../../shared/nowcast/wording.js';
import type { FoodAnswer } from './answers.js';
import { caption, phaseKeys, phases } from './captions.js';
import { monthColumn, scenarioNote } from './fans.js';

const only = (phase: FoodPhase): PhaseShares => ({
  ...{ phase1: 0, phase2: 0, phase3plus: 0 },
  [phase]: 1,
});

const corners = {
  phase1: { text: 'All minimal', anchor: 'start', dx: -8, dy: 26 },
  phase2: { text: 'All stressed', anchor: 'end', dx: 8, dy: 26 },
  phase3plus: { text: 'All in crisis or worse', anchor: 'middle', dx: 0, dy: -14 },
} as const;

function Triangle({ answer, width, height }: Size & { answer: FoodAnswer }): JSX.Element {
  const { history, simulation, country } = answer;
  const rise = Math.min(height - 64, (width - 24) * 0.866);
  const side = rise / 0.866;
  const x = (at: PhaseShares): number =>
    (width - side) / 2 + side * (at.phase2 + at.phase3plus / 2);
  const y = (at: PhaseShares): number => 30 + rise * (1 - at.phase3plus);
  const spot = (at: PhaseShares): string => `${x(at).toFixed(1)} ${y(at).toFixed(1)}`;
  const line = (path: PhaseShares[]): string => `M${path.map(spot).join('L')}`;
  const dots = (path: PhaseShares[]): string => path.map((at) => `M${spot(at)}h0`).join('');
  const levels = [0.25, 0.5, 0.75].map((phase3plus) => [
    { phase1: 1 - phase3plus, phase2: 0, phase3plus },
    { phase1: 0, phase2: 1 - phase3plus, phase3plus },
  ]) as [PhaseShares, PhaseShares][];
  const crisis = phases.phase3plus.colour;
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={levels.map(line).join('')} stroke={colours.rule} />
      <path d={`${line(phaseKeys.map(only))}Z`} stroke={colours.muted} />
      {levels.map(([, right]) => (
        <text x={x(right) + 8} y={y(right) + 4} fill={colours.muted}>
          {right.phase3plus * 100}%
        </text>
      ))}
      {phaseKeys.map((phase) => {
        const { text, anchor, dx, dy } = corners[phase];
        const at = only(phase);
        return (
          <g>
            <circle cx={x(at)} cy={y(at)} r="8" fill={phases[phase].fill} stroke={colours.muted} />
            <text x={x(at) + dx} y={y(at) + dy} text-anchor={anchor} fill={colours.ink}>
              {text}
            </text>
          </g>
        );
      })}
      <path d={dots(simulation.ends ?? [])} stroke={crisis} stroke-opacity="0.3" stroke-width="4" />
      <path d={line(history.rows)} stroke={colours.baseline} />
      <path d={dots(history.rows)} stroke={colours.ink} stroke-width="5" />
      <path d={line([country, ...simulation.rows])} stroke={colours.accent} stroke-width="2.5" />
      <circle cx={x(country)} cy={y(country)} r="6" stroke={colours.ink} stroke-width="2" />
    </g>
  );
}

/** The paper's figure 3: every mix of the three phases is a point in a triangle. */
export function TriangleFigure({ answer }: { answer: FoodAnswer }): JSX.Element {
  const { history, simulation, country } = answer;
  const rows = [...history.rows, ...simulation.rows].map((row) => ({
    month: row.month,
    kind: 'ahead' in row ? 'simulated' : 'analysed',
    ...(Object.fromEntries(phaseKeys.map((phase) => [phase, row[phase]])) as PhaseShares),
  }));
  return (
    <Figure
      {...caption(answer, {
        name: `triangle-${country.code}`,
        title: `${capitalised(placeText(country))}’s path through the three phases`,
        subtitle: 'Each point is a mix of the phases. The higher it is, the more are in crisis',
        note: `Solid dots are past rounds, and the ring is the start. The blue line is the mean path from there, and the faint dots are 300 of the paths in ${monthText(rows.at(-1)?.month ?? '')}. ${scenarioNote(answer)}`,
      })}
      draw={(size) => <Triangle {...size} answer={answer} />}
      height={(width) => Math.min(460, width * 0.866 + 44)}
      rows={rows}
      columns={[
        monthColumn,
        { heading: 'Kind', cell: ({ kind }) => kind, isText: true },
        ...phaseKeys.map((phase) => ({
          heading: phases[phase].name,
          cell: (row: PhaseShares) => share(row[phase]),
        })),
      ]}
    />
  );
}
