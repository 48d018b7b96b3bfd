import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** A file, what it imports, and the rule that forbids that. */
const imports = [
  ['shared/a.ts', '@presshaus/sync/leaf', 'shared-imports'],
  ['sync/a.ts', '@presshaus/server/leaf', 'sync-imports'],
  ['server/a.ts', '@presshaus/storefront/shop/leaf', 'server-imports'],
  ['desktop/a.ts', '../server/leaf', 'desktop-imports'],
  ['storefront/a.ts', '@presshaus/sync/leaf', 'storefront-imports'],
  ['shared/b.ts', 'node:fs', 'no-node'],
  ['shared/c.ts', 'react', 'no-react'],
  ['shared/kernel/a.ts', '../features/sales/leaf', 'no-features'],
  ['server/platform/a.ts', '@presshaus/shared/registry', 'no-features'],
  ['desktop/renderer/kit/a.ts', '../features/sales/leaf', 'no-features'],
  ['server/b.ts', './testing/leaf', 'no-test-code'],
  ['server/cycle.ts', './cycle-back', 'no-cycles'],
  ['server/c.ts', './missing', 'no-unresolved'],
  ['server/d.ts', '@presshaus/storefront/render'],
  ['desktop/b.ts', '@presshaus/sync/leaf'],
  ['sync/a.test.ts', '@presshaus/server/testing/leaf'],
  ['sync/testing/a.ts', '@presshaus/server/leaf'],
  ['bench/a.ts', '../storefront/shop/leaf'],
];
const leaves = [
  ...['sync', 'server', 'server/testing', 'storefront/shop'].map((folder) => `${folder}/leaf.ts`),
  ...['shared', 'desktop/renderer'].map((folder) => `${folder}/features/sales/leaf.ts`),
  ...['shared/registry.ts', 'storefront/render.tsx', 'node_modules/react/index.js'],
];

test('each import rule fires on a project that breaks it, and on nothing else', () => {
  const project = mkdtempSync(join(tmpdir(), 'presshaus-imports-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const write = (path, content) => {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), content);
  };
  for (const path of leaves) write(path, 'export {};');
  for (const [path, target] of imports) write(path, `import type { Anything } from '${target}';`);
  write('server/cycle-back.ts', "import './cycle';");
  mkdirSync(join(project, 'node_modules/@presshaus'));
  for (const name of ['shared', 'sync', 'server', 'storefront']) {
    symlinkSync(join(project, name), join(project, 'node_modules/@presshaus', name), 'junction');
  }

  const program = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [program, '.', '--config', resolve('.dependency-cruiser.js'), '--output-type', 'json'];
  const { summary } = JSON.parse(spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' }).stdout);
  const found = summary.violations.map(({ from, rule }) => `${from.replace('-back', '')} ${rule.name}`);
  expect(found.sort()).toEqual(imports.flatMap(([path, , rule]) => (rule ? `${path} ${rule}` : [])).sort());
});
