import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { root, scratchFolder } from './support.js';

const run = (folder, program, ...args) =>
  execFileSync(program, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });

/** Packs the built files. Packing the checkout would rebuild lib/ under the other tests. */
function pack() {
  const folder = scratchFolder();
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  for (const name of manifest.files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    cpSync(join(root, name), join(folder, name), { recursive: true });
  }
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  return join(folder, run(folder, 'npm', 'pack', '--silent').trim());
}

test('the package installs with no network, and gives the command, the module and its types', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  run(folder, 'npm', 'install', '--offline', '--no-audit', pack());
  expect(run(folder, 'npx', '--no', 'povcast', 'nowcast', 'NGA')).toContain('Nigeria');

  const program = `import { load } from 'povcast';
    console.log((await load()).nowcast({ places: 'KEN' }).rows[0].name);`;
  writeFileSync(join(folder, 'use.js'), program);
  expect(run(folder, process.execPath, 'use.js')).toBe('Kenya\n');

  writeFileSync(
    join(folder, 'typed.ts'),
    `${program}
    // @ts-expect-error A line is a number.
    (await load()).nowcast({ line: 'three' });`,
  );
  const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022'];
  expect(run(folder, join(root, 'node_modules/.bin/tsc'), ...flags, 'typed.ts')).toBe('');
});
