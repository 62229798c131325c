import type { Command } from 'commander';
import { print, textTable, withOutputFlags, type OutputFlags } from './output.js';

export function addCommands(program: Command): void {
  withOutputFlags(program.command('train'))
    .description("fit a release to the publishers' tables")
    .requiredOption('--sources <dir>', 'the folder of source tables')
    .requiredOption('--out <dir>', 'the folder of releases to write into')
    .action(async (flags: OutputFlags & { sources: string; out: string }) => {
      const { train } = await import('../train/train.js');
      const trained = await train(flags.sources, flags.out);
      await print(flags, trained, trained.rows, () => [
        `Trained ${trained.release}: ${String(trained.surveys)} surveys, ${String(trained.economies)} economies.`,
        textTable(trained.rows, [
          { heading: 'File', cell: (row) => row.path, isText: true },
          { heading: 'Bytes', cell: (row) => String(row.bytes) },
        ]),
      ]);
    });
}
