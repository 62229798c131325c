import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './shell.js';
import { toolchainFolder } from './toolchain.js';

/**
 * Builds one of the presets in CMakePresets.json into `build/<preset>`.
 * @param {'wasm' | 'sanitize' | 'native'} preset
 * @param {string} target
 * @returns {void}
 */
export function buildCore(preset, target = 'all') {
  const folder = join(root, 'build', preset);
  const rules = join(folder, 'build.ninja');
  if (!existsSync(rules) || !readFileSync(rules, 'utf8').includes(toolchainFolder)) {
    rmSync(folder, { recursive: true, force: true });
    run('cmake', ['--preset', preset, '--log-level=WARNING']);
  }
  run('cmake', ['--build', folder, '--target', target]);
}
