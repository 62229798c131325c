import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, digest, findInstaller } from '../../../scripts/lib/toolchain.js';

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
function installPeers() {
  const prefix = join(cacheFolder, `peers-${digest(packages.join())}`);
  const stamp = join(prefix, 'complete');
  if (!existsSync(stamp)) {
    rmSync(prefix, { recursive: true, force: true });
    const install = findInstaller();
    install(prefix, packages);
    writeFileSync(stamp, '');
  }
  return join(prefix, 'bin');
}

/** Runs `python` or `Rscript` on one thread, as our WebAssembly has, and gives what it prints. */
export function runPeer(program, args) {
  return execFileSync(join(installPeers(), program), args, {
    env: { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' },
    maxBuffer: 2 ** 28,
    encoding: 'utf8',
  });
}
