import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Files } from './files';

test('a file is kept once, under its hash, and nothing else is a name', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'presshaus-files-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = new Files(join(folder, 'files'));
  const hash = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';

  expect([await files.put(Buffer.from('abc')), await files.put(Buffer.from('abc'))]).toEqual([hash, hash]);
  expect(String(await files.get(hash))).toBe('abc');
  expect(readdirSync(join(folder, 'files', 'ba'))).toEqual([hash]);
  expect(() => files.get('../records')).toThrow('Not the hash of a file');
});
