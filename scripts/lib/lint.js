import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildCore } from './cmake.js';
import { root, run, StepError } from './shell.js';
import { cacheFolder, digest, toolchainFolder } from './toolchain.js';

/** @returns {string[]} */
function cppFiles() {
  return ['core', 'wasm', 'tests']
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((name) =>
        join(folder, String(name)),
      ),
    )
    .filter((path) => /\.[ch]pp$/.test(path));
}

/** @returns {void} */
export function format() {
  run('clang-format', ['-i', ...cppFiles()]);
  run('prettier', ['--write', '--log-level=warn', '.']);
}

/** @returns {void} */
export function checkScripts() {
  run('clang-format', ['--dry-run', '--Werror', ...cppFiles()]);
  run('prettier', ['--check', '.']);
  run('tsc', []);
  run('eslint', ['--max-warnings=0', '.']);
}

/**
 * A file and every header of ours that it includes, at any depth.
 * @param {string} path
 * @param {Set<string>} seen
 * @returns {string}
 */
function textWithHeaders(path, seen = new Set()) {
  if (seen.has(path) || !existsSync(join(root, path))) return '';
  seen.add(path);
  const text = readFileSync(join(root, path), 'utf8');
  const headers = [...text.matchAll(/^#include "(.+)"/gm)].flatMap(([, name = '']) => [
    join('core', name),
    join('tests/core', name),
  ]);
  return text + headers.map((header) => textWithHeaders(header, seen)).join('');
}

/**
 * Each source file with the flags that clang needs to read it.
 * @returns {[string, string[]][]}
 */
function tidyJobs() {
  const main = join(toolchainFolder, 'main');
  const headers = join(toolchainFolder, 'headers');
  const common = [
    '-std=c++23',
    '-Icore',
    '-Itests/core',
    '-isystem',
    headers,
    '-isystem',
    join(headers, 'eigen3'),
  ];
  // Emscripten's libc++ is there on every platform, and reads faster than libstdc++.
  const target = execFileSync('em++', ['--cflags'], { encoding: 'utf8' }).trim().split(' ');
  return cppFiles()
    .filter((path) => path.endsWith('.cpp'))
    .map((path) => [
      path,
      [...common, ...target, '-fexceptions', '-idirafter', join(main, 'include')],
    ]);
}

/**
 * Runs clang-tidy on every file that has not passed before with the same text, headers and rules.
 * @returns {Promise<void>}
 */
export async function checkCpp() {
  buildCore('wasm');
  const passes = join(cacheFolder, 'tidy');
  mkdirSync(passes, { recursive: true });
  const rules = readFileSync(join(root, '.clang-tidy'), 'utf8');
  const jobs = tidyJobs();
  /** @type {string[]} */
  const failed = [];
  const work = async () => {
    for (let job = jobs.pop(); job; job = jobs.pop()) {
      const [path, flags] = job;
      const stamp = join(passes, digest([rules, path, ...flags, textWithHeaders(path)].join('\0')));
      if (existsSync(stamp)) continue;
      try {
        await promisify(execFile)('clang-tidy', ['--quiet', path, '--', ...flags], {
          cwd: root,
          maxBuffer: 2 ** 26,
        });
        writeFileSync(stamp, '');
      } catch (error) {
        console.error(/** @type {{stdout?: string}} */ (error).stdout ?? error);
        failed.push(path);
      }
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) throw new StepError(`clang-tidy found faults in ${failed.join(', ')}.`);
}
