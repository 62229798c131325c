import { InputError } from '../errors.js';

/** `row` is the row's number in the file, as a spreadsheet would show it. */
export type Visit = (cells: string[], row: number) => void;

/** Hears what share of a long job is done. */
export type Progress = (share: number) => void;

export type Scan = (visit: Visit, onProgress?: Progress) => void;

/** A header and the rows below it, which are read afresh at each scan so that none need be kept. */
export interface Grid {
  file: string;
  header: string[];
  /** The first rows below the header. */
  sample: string[][];
  separator: string;
  /** Leaves out empty rows. */
  scan: Scan;
}

export const mostRowsAboveHeader = 30;

export function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}

/** Text as people mean it, whatever its letter case and spacing. */
export function folded(text: string): string {
  return text.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
}

/** The first row that is about as full as a typical one, which a title is not. -1 if none is. */
export function headerPosition(rows: string[][]): number {
  const widths = rows.map((cells) => cells.filter(isFilled).length);
  const inOrder = widths.filter((width) => width > 1).sort((a, b) => a - b);
  const typical = inOrder[Math.floor(inOrder.length / 2)] ?? Infinity;
  return widths.slice(0, mostRowsAboveHeader).findIndex((width) => width >= 0.8 * typical);
}

/** `top` holds the first rows that `scanAll` gives, and the header is at `position` among them. */
export function gridOf(
  file: string,
  top: string[][],
  position: number,
  scanAll: Scan,
  separator = ',',
): Grid {
  const header = top[position] ?? [];
  const scan: Scan = (visit, onProgress) => {
    scanAll((cells, row) => {
      if (row <= position + 1 || !cells.some(isFilled)) return;
      if (cells.length > header.length && cells.slice(header.length).some(isFilled)) {
        throw new InputError(
          file,
          `${file}, row ${row} has more cells than the header. Put quotation marks round any cell that holds the separator.`,
        );
      }
      visit(cells, row);
    }, onProgress);
  };
  return { file, header, sample: top.slice(position + 1), separator, scan };
}
