import { InputError, quoted } from '../errors.js';
import type { DataFile } from '../files/data-file.js';
import { folded } from '../files/grid.js';
import type { Column } from '../table.js';
import { parseAmount, parseRate } from '../values.js';

export interface PovertyLine {
  request: { id: string; name: string; kind: string; amount?: number; share?: number };
  /** Each household's line or cost of living. */
  column?: Column;
  /** A column of money that the line used, which must not become a question. */
  source?: string;
}

function byStratum(file: DataFile, stratum: string, list: string): Float64Array {
  const pairs = list.split(';').filter((pair) => pair.trim() !== '');
  const amounts = new Map(
    pairs.map((pair) => {
      const [name = '', amount = ''] = pair.split('=');
      return [folded(name), parseAmount('line', amount)];
    }),
  );
  return file.values(stratum, (text) =>
    text === '' ? NaN : (amounts.get(folded(text)) ?? 'has no amount in the line'),
  );
}

/** Reads one of the ways to write a line that SurveyOptions lists. */
export function readLine(file: DataFile, given: string | number): PovertyLine {
  const id = String(given).trim();
  const line = (kind: string, name: string, more?: object): PovertyLine['request'] => ({
    id,
    name,
    kind,
    ...more,
  });
  const column = (cells: Float64Array): Column => ({ name: id, kind: 'number', cells });
  const from = (name: string): Omit<PovertyLine, 'request'> => ({
    column: column(file.numbers(name).cells),
    source: file.heading(name),
  });
  if (id === '') throw new InputError('line', 'Give a poverty line, such as 1300 or 25%.');
  if (folded(id) === 'median-below') {
    return { request: line('median-below', 'Poorer half of those below the first line') };
  }
  if (id.endsWith('%')) {
    return { request: line('percentile', `Poorest ${id}`, { share: parseRate('line', id) }) };
  }
  if (/^[\d\s.,'’-]+$/.test(id)) {
    const amount = typeof given === 'number' ? given : parseAmount('line', id);
    return { request: line('amount', `Below ${id}`, { amount }) };
  }
  const [, amount, prices] = /^([\d\s.,]+)\*(.+)$/.exec(id) ?? [];
  if (amount && prices) {
    const name = `Below ${amount.trim()}, at local prices`;
    const request = line('cost-of-living', name, { amount: parseAmount('line', amount) });
    return { request, ...from(prices) };
  }
  const [, stratum, list] = /^([^:]+):(.+=.+)$/.exec(id) ?? [];
  if (stratum && list) {
    const request = line('column', `Below the line for its ${stratum.trim()}`);
    return { request, column: column(byStratum(file, stratum, list)) };
  }
  if (!file.header.some((heading) => folded(heading) === folded(id))) {
    throw new InputError(
      'line',
      `The line cannot be ${quoted(id)}. Give an amount such as 1300, a percentile such as 25%, or a column.`,
    );
  }
  return { request: line('column', `Below ${id}`), ...from(id) };
}
