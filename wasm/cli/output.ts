import { Option, type Command } from 'commander';

export interface OutputFlags {
  json?: boolean;
  csv?: boolean;
}

export interface TextColumn<Row> {
  heading: string;
  cell: (row: Row) => string;
  /** Numbers line up on the right, which is the default. */
  isText?: boolean;
}

export function withOutputFlags(command: Command): Command {
  return command
    .addOption(new Option('--json', 'print JSON, at full precision').conflicts('csv'))
    .option('--csv', 'print CSV, at full precision');
}

export function textTable<Row>(rows: Row[], columns: TextColumn<Row>[]): string {
  const padded = columns.map(({ heading, cell, isText }) => {
    const cells = [heading, ...rows.map(cell)];
    const width = cells.reduce((widest, text) => Math.max(widest, text.length), 0);
    return cells.map((text) => (isText ? text.padEnd(width) : text.padStart(width)));
  });
  const lines = Array.from({ length: rows.length + 1 }, (_, line) =>
    padded
      .map((cells) => cells[line])
      .join('  ')
      .trimEnd(),
  );
  return lines.join('\n');
}

/** Prints the reply as JSON, its rows as CSV, or else the paragraphs that `readable` gives. */
export async function print(
  flags: OutputFlags,
  reply: object,
  rows: object[],
  readable: () => string[],
): Promise<void> {
  if (flags.json) {
    process.stdout.write(`${JSON.stringify(reply)}\n`);
  } else if (flags.csv) {
    process.stdout.write((await import('../files/write-csv.js')).toCsv(rows));
  } else {
    process.stdout.write(`${readable().join('\n\n')}\n`);
  }
}
