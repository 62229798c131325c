import { InputError, quoted } from '../errors.js';
import type { Column } from '../table.js';
import { parseAmount, parseRate } from '../values.js';
import type { DataFile } from './data-file.js';
import { folded } from './grid.js';

/**
 * An amount, "25%", a column or "median-below"; an amount spread by a column of prices, also
 * written "1300*prices"; or an amount for each stratum, also written "area: Urban=900; Rural=650".
 */
export type LineChoice =
  | string
  | number
  | { amount: number; prices: string }
  | { stratum: string; amounts: Record<string, number> };

export interface PovertyLine {
  request: { id: string; name: string; kind: string; amount?: number; share?: number };
  /** Each household's line or cost of living. */
  column?: Column;
  /** A column of money that the line used, which must not become a question. */
  source?: string;
}

function withCells(request: PovertyLine['request'], cells: Float64Array): PovertyLine {
  return { request, column: { name: request.id, kind: 'number', cells } };
}

function fromColumn(request: PovertyLine['request'], file: DataFile, name: string): PovertyLine {
  return { ...withCells(request, file.numbers(name).cells), source: file.heading(name) };
}

function atLocalPrices(file: DataFile, amount: number, prices: string): PovertyLine {
  const name = `Below ${amount}, at local prices`;
  const request = { id: `${amount}*${prices}`, name, kind: 'cost-of-living', amount };
  return fromColumn(request, file, prices);
}

function byStratum(file: DataFile, stratum: string, given: [string, number][]): PovertyLine {
  const amounts = new Map(given.map(([name, amount]) => [folded(name), amount]));
  const cells = file.values(stratum, (text) =>
    text === '' ? NaN : (amounts.get(folded(text)) ?? 'has no amount in the line'),
  );
  const id = `${stratum}:${[...amounts.values()].join(';')}`;
  return withCells({ id, name: `Below the line for its ${stratum}`, kind: 'column' }, cells);
}

function parseStrata(list: string): [string, number][] {
  return list
    .split(';')
    .filter((pair) => pair.trim() !== '')
    .map((pair) => {
      const [name = '', amount = ''] = pair.split('=');
      return [name, parseAmount('line', amount)];
    });
}

export function readLine(file: DataFile, given: LineChoice): PovertyLine {
  if (typeof given === 'object') {
    return 'prices' in given
      ? atLocalPrices(file, given.amount, given.prices)
      : byStratum(file, given.stratum, Object.entries(given.amounts));
  }
  const id = String(given).trim();
  if (id === '') throw new InputError('line', 'Give a poverty line, such as 1300 or 25%.');
  if (folded(id) === 'median-below') {
    const name = 'Poorer half of those below the first line';
    return { request: { id, name, kind: 'median-below' } };
  }
  const name = `Below ${id}`;
  if (file.header.some((heading) => folded(heading) === folded(id)) && /\p{L}/u.test(id)) {
    return fromColumn({ id, name, kind: 'column' }, file, id);
  }
  if (id.endsWith('%')) {
    const share = parseRate('line', id);
    return { request: { id, name: `Poorest ${id}`, kind: 'percentile', share } };
  }
  if (typeof given === 'number' || /^[\d\s.,'’-]+$/.test(id)) {
    const amount = typeof given === 'number' ? given : parseAmount('line', id);
    return { request: { id, name, kind: 'amount', amount } };
  }
  const [, amount, prices] = /^([\d\s.,]+)\*(.+)$/.exec(id) ?? [];
  if (amount && prices) return atLocalPrices(file, parseAmount('line', amount), prices.trim());
  const [, stratum, list] = /^([^:]+):(.+=.+)$/.exec(id) ?? [];
  if (stratum && list) return byStratum(file, stratum.trim(), parseStrata(list));
  throw new InputError(
    'line',
    `The line cannot be ${quoted(id)}. Give an amount such as 1300, a percentile such as 25%, or a column.`,
  );
}
