import { InputError, quoted } from '../errors.js';
import type { Column } from '../table.js';
import { ColumnCoder, type Coded } from './column-coder.js';
import { folded, isFilled, type Grid, type Progress } from './grid.js';
import { noAnswerCodes } from './no-answer.js';
import { cellError, decimalMark, isBlank, looksLikeNumber, readNumber } from './numbers.js';
import { positionOf } from './read-csv.js';
import { toCsv } from './write-csv.js';

export type { Coded };

/** Each row's value, from its level's. */
export function spread(codes: Int32Array, byLevel: ArrayLike<number>): Float64Array {
  const cells = new Float64Array(codes.length);
  for (let row = 0; row < codes.length; row++) cells[row] = byLevel[codes[row] ?? 0] ?? NaN;
  return cells;
}

const rowsInPart = 10_000;

function isTotal(cells: string[]): boolean {
  return /^\s*(grand |sub-?)?totals?:?\s*$/i.test(cells.find(isFilled) ?? '');
}

/** A user's table. It keeps only the columns that are asked for, so wide files cost little. */
export class DataFile {
  readonly name: string;
  readonly header: string[];
  /** Hears of each pass through the file. */
  onProgress?: Progress;
  /** What the user should know about how it was read. */
  readonly notes = new Set<string>();
  readonly #grid: Grid;
  readonly #columns = new Map<number, Coded>();
  #rowNumbers: number[] = [];

  constructor(grid: Grid) {
    this.#grid = grid;
    this.name = grid.file;
    this.header = grid.header.map((heading) => heading.trim());
  }

  /** The heading that a name means: in any letter case, with _ for a space, or in a form's group. */
  heading(name: string): string {
    const exact = this.header[positionOf(this.header, this.name, name)];
    const spaced = (text: string): string => folded(text.replaceAll('_', ' '));
    const close = this.header.filter(
      (heading) => isInGroup(heading, name) || spaced(heading) === spaced(name),
    );
    const found = exact ?? (close.length === 1 ? close[0] : undefined);
    if (found) return found;
    const some = this.header.slice(0, 12).map(quoted).join(', ');
    throw new InputError(
      this.name,
      `${this.name} has no column ${quoted(name)}. It has ${some}${this.header.length > 12 ? ' and others' : ''}.`,
    );
  }

  /** Reads in one pass whichever of these columns have not been read yet. */
  columns(names: string[]): Coded[] {
    const positions = names.map((name) => this.header.indexOf(this.heading(name)));
    const unread = [...new Set(positions)].filter((position) => !this.#columns.has(position));
    if (unread.length > 0) this.#read(unread);
    return positions.flatMap((position) => this.#columns.get(position) ?? []);
  }

  column(name: string): Coded {
    return this.columns([name])[0] as Coded;
  }

  /** The rows of data. It reads the file through, unless a column has been read already. */
  rowCount(): number {
    if (this.#rowNumbers.length === 0) this.#read([]);
    return this.#rowNumbers.length;
  }

  /** An error that names a cell. `index` counts the rows of data from 0. */
  errorAt({ name, levels, codes }: Coded, index: number, problem: string): InputError {
    const place = { file: this.name, row: this.#rowNumbers[index], column: name };
    return cellError(place, levels[codes[index] ?? 0] ?? '', problem);
  }

  /** Each row's value, where `read` gives a text's value or else what is wrong with it. */
  values(name: string, read: (text: string) => number | string): Float64Array {
    const column = this.column(name);
    const byLevel = column.levels.map((text, level) => {
      const value = read(text);
      if (typeof value === 'number') return value;
      throw this.errorAt(column, column.codes.indexOf(level), value);
    });
    return spread(column.codes, byLevel);
  }

  /** Reads a column's cells with the decimal mark that it shows, or else that the file shows. */
  numberParser(name: string): (text: string) => number | string {
    const mark = decimalMark([this.column(name).levels]) ?? decimalMark(this.#grid.sample);
    // Semicolons come from countries where 1.234 may well be over a thousand.
    const doubtful = this.#grid.separator === ';' ? /[.,]/ : /,/;
    return (text) => readNumber(text, mark, doubtful);
  }

  /** NaN where blank. Throws at a cell that is not a number. */
  numbers(name: string): Column {
    return { name, kind: 'number', cells: this.values(name, this.numberParser(name)) };
  }

  /** As `numbers`, but codes for "no answer" are blank too. */
  answers(name: string): Column {
    const column = this.numbers(name);
    const codes = noAnswerCodes(this.column(name).levels.map(this.numberParser(name)).map(Number));
    if (codes.length === 0) return column;
    this.notes.add(
      `In ${this.name}, ${codes.join(' or ')} under ${quoted(name)} was read as no answer.`,
    );
    return { ...column, cells: column.cells.map((cell) => (codes.includes(cell) ? NaN : cell)) };
  }

  /** Texts that differ only in letter case or spacing become one level, as first spelled. */
  texts(name: string): Column {
    const levels: string[] = [];
    const positions = new Map<string, number>();
    const cells = this.values(name, (text) => {
      if (text === '') return NaN;
      const key = folded(text);
      const position = positions.get(key) ?? levels.push(text.normalize()) - 1;
      positions.set(key, position);
      return position;
    });
    return { name, kind: 'text', cells, levels };
  }

  holdsNumbers(name: string): boolean {
    return this.column(name).levels.every((text) => isBlank(text) || looksLikeNumber(text));
  }

  /** The whole file as pieces of CSV, with more cells on each row, in the file's own notation. */
  withColumns(headings: string[], cellsOf: (index: number) => (string | number)[]): string[] {
    const { separator, sample, scan } = this.#grid;
    const mark = separator === ',' ? '.' : (decimalMark(sample) ?? '.');
    const written = (cell: string | number): string =>
      typeof cell === 'string' ? cell : String(cell).replace('.', mark);
    const parts: string[] = [];
    const taken = this.header.map(folded);
    const unused = (name: string): string =>
      taken.includes(folded(name)) ? unused(`new_${name}`) : name;
    let rows = [[...this.header, ...headings.map(unused)]];
    let index = 0;
    scan((cells) => {
      if (rows.length === rowsInPart) {
        parts.push(toCsv(rows, separator));
        rows = [];
      }
      const own = this.header.map((_, position) => cells[position]?.replace(/\r$/, '') ?? '');
      rows.push([
        ...own,
        ...(isTotal(cells) ? headings.map(() => '') : cellsOf(index++).map(written)),
      ]);
    }, this.onProgress);
    return [...parts, toCsv(rows, separator)];
  }

  #read(positions: number[]): void {
    const coders = positions.map((position) => new ColumnCoder(position));
    const rowNumbers: number[] = [];
    this.#grid.scan((cells, row) => {
      if (isTotal(cells)) {
        this.notes.add(`In ${this.name}, row ${row} is a total, and was left out.`);
        return;
      }
      rowNumbers.push(row);
      for (const coder of coders) coder.add(cells);
    }, this.onProgress);
    if (rowNumbers.length === 0) {
      throw new InputError(this.name, `${this.name} has no rows below its header.`);
    }
    this.#rowNumbers = rowNumbers;
    for (const coder of coders) {
      this.#columns.set(coder.position, coder.finish(this.header[coder.position] ?? ''));
    }
  }
}

/** KoboToolbox writes a question inside a group as "group/name", and ODK as "group-name". */
export function isInGroup(heading: string, name: string): boolean {
  return ['/', '-'].some((joint) => folded(heading).endsWith(joint + folded(name)));
}
