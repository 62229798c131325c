import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findProgram, prependToPath, root, run, StepError } from './shell.js';

const onLinuxX64 = process.platform === 'linux' && process.arch === 'x64';

const environments = {
  main: [
    'emscripten=4.0.9',
    'eigen=5.0.1',
    'libboost-headers=1.91',
    'gtest=1.18',
    'benchmark=1.9.5',
    'cmake=4.4',
    'ninja=1.13',
    'ccache=4',
    // Emscripten's package needs this LLVM.
    'clang-tools=21',
    'nodejs=26',
    ...(onLinuxX64 ? ['gxx_linux-64=16'] : []),
  ],
  // Emscripten's package pins a binaryen that is too old to link at -O3.
  binaryen: ['binaryen=121'],
};

/**
 * @param {string | Buffer} content
 * @returns {string}
 */
export function digest(content) {
  return createHash('sha256').update(content).digest('hex').slice(0, 20);
}

export const cacheFolder =
  process.env.POVCAST_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'povcast');

export const toolchainFolder = join(cacheFolder, `tools-${digest(JSON.stringify(environments))}`);

/**
 * Finds a conda-forge client, and gives a function that installs packages into a folder with it.
 * @returns {(prefix: string, packages: string[]) => void}
 */
export function findInstaller() {
  const client = process.env.MAMBA_EXE ?? findProgram(['micromamba', 'mamba', 'conda']);
  if (!client) {
    throw new StepError(
      'Povcast installs its C++ toolchain with a conda-forge client, and none is on the PATH.\n' +
        'Install micromamba (or mamba or conda), then run this command again:\n' +
        'https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html',
    );
  }
  const options = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  return (prefix, packages) => run(client, ['create', ...options, '--prefix', prefix, ...packages]);
}

/** @returns {void} */
function installToolchain() {
  const install = findInstaller();
  console.error(`Installing the toolchain, once, into ${toolchainFolder} (about 3 GB).`);
  rmSync(toolchainFolder, { recursive: true, force: true });
  for (const [name, packages] of Object.entries(environments)) {
    install(join(toolchainFolder, name), packages);
  }
  // The rest of the environment's headers are native and would shadow Emscripten's own.
  const headers = join(toolchainFolder, 'headers');
  mkdirSync(headers);
  for (const name of ['boost', 'eigen3']) {
    symlinkSync(join(toolchainFolder, 'main/include', name), join(headers, name));
  }
  writeFileSync(join(toolchainFolder, 'complete'), '');
}

/** @returns {void} */
function installNodePackages() {
  const stamp = join(root, 'node_modules/.povcast-lock');
  const wanted = digest(readFileSync(join(root, 'package-lock.json')));
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  // `npm pack --dry-run` and `npm install --global` would pass their mode on to this call.
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-dry-run', '--no-global']);
  writeFileSync(stamp, wanted);
}

/**
 * Installs whatever is missing, and puts the tools on this process's PATH.
 * @returns {void}
 */
export function setUp() {
  if (Number.parseInt(process.versions.node) < 26) {
    throw new StepError(`Povcast needs Node 26 or later, and this is Node ${process.version}.`);
  }
  if (!existsSync(join(toolchainFolder, 'complete'))) installToolchain();
  installNodePackages();
  prependToPath(join(toolchainFolder, 'main/bin'));
  prependToPath(join(root, 'node_modules/.bin'));
  Object.assign(process.env, {
    POVCAST_TOOLCHAIN: toolchainFolder,
    EM_BINARYEN_ROOT: join(toolchainFolder, 'binaryen'),
    CCACHE_DIR: join(cacheFolder, 'ccache'),
    CCACHE_BASEDIR: root,
    CCACHE_NOHASHDIR: '1',
    ...(onLinuxX64 && { CXX: 'x86_64-conda-linux-gnu-g++' }),
  });
}
