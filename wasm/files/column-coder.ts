/** A column as its texts, trimmed, and each row's position among them. Few of them repeat. */
export interface Coded {
  name: string;
  levels: string[];
  codes: Int32Array;
}

/** Comparing a cell with this many texts is quicker than hashing it. */
const fewLevels = 8;
/** A column with this many is of amounts or identifiers, where looking for repeats seldom pays. */
const manyLevels = 2 ** 16;

/** Gathers one column from the rows as they go by. */
export class ColumnCoder {
  readonly #levels: string[] = [];
  readonly #seen = new Map<string, number>();
  #codes = new Int32Array(1024);
  #rows = 0;

  constructor(readonly position: number) {}

  add(cells: string[]): void {
    const code = this.#codeOf(cells[this.position] ?? '');
    if (this.#rows === this.#codes.length) {
      const larger = new Int32Array(2 * this.#rows);
      larger.set(this.#codes);
      this.#codes = larger;
    }
    this.#codes[this.#rows++] = code;
  }

  finish(name: string): Coded {
    const levels = this.#levels.map((text) => text.trim());
    return { name, levels, codes: this.#codes.subarray(0, this.#rows) };
  }

  #codeOf(text: string): number {
    const levels = this.#levels;
    if (levels.length >= manyLevels) return levels.push(text) - 1;
    const code = levels.length <= fewLevels ? levels.indexOf(text) : (this.#seen.get(text) ?? -1);
    if (code >= 0) return code;
    this.#seen.set(text, levels.length);
    return levels.push(text) - 1;
  }
}
