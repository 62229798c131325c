import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, run } from '../../../scripts/lib/shell.js';
import { cacheFolder, digest } from '../../../scripts/lib/toolchain.js';

const packages = [
  'python=3.12',
  'pandas',
  'scikit-learn',
  'lightgbm',
  'r-glmnet',
  'r-ranger',
  'r-jsonlite',
];

/** The folder of the peers' programs. They have an environment of their own, installed once. */
export function installPeers() {
  const prefix = join(cacheFolder, `peers-${digest(packages.join())}`);
  const stamp = join(prefix, 'complete');
  if (!existsSync(stamp)) {
    rmSync(prefix, { recursive: true, force: true });
    const client = process.env.MAMBA_EXE ?? findProgram(['micromamba', 'mamba', 'conda']);
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    run(client, ['create', '--yes', '--quiet', ...channel, '--prefix', prefix, ...packages]);
    writeFileSync(stamp, '');
  }
  return join(prefix, 'bin');
}
