import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { APP_ID } from '../desktop/main/start-app';
import { packageOptions } from './package-options.mjs';

// The last test packs what is in `dist/`: `npm run build` comes first.

const builder = createRequire(createRequire(join(process.cwd(), 'desktop/')).resolve('electron-builder'));
const { getConfig, validateConfiguration } = builder('app-builder-lib/out/util/config/config');
const config = await getConfig(process.cwd(), null, null);
const validate = (candidate) => validateConfiguration(candidate, { isEnabled: false });

test('electron-builder.yml passes electron-builder’s own schema, which would catch a slip', async () => {
  await validate(config);
  await expect(validate({ ...config, electronFuses: { runAsNod: false } })).rejects.toThrow('electronFuses');
  const targets = [config.win, config.mac, config.linux].flatMap(({ target }) => target);
  expect(targets.map((each) => each.target ?? each)).toEqual(['nsis', 'dmg', 'zip', 'AppImage', 'deb']);
  expect(config.appId).toBe(APP_ID);
});

test('updates come only from an address that is given, and only over HTTPS', () => {
  expect(packageOptions({ PRESSHAUS_UPDATE_URL: ' ' }).join()).not.toContain('config.publish');
  expect(packageOptions({ PRESSHAUS_UPDATE_URL: 'https://wein.example/app/' })).toContain(
    '--config.publish.url=https://wein.example/app/',
  );
  for (const url of ['http://wein.example/app/', 'wein.example']) {
    expect(() => packageOptions({ PRESSHAUS_UPDATE_URL: url })).toThrow('must be an address with https://');
  }
});

/** Electron's binary marks its fuses so. Then come their version, their number and one digit for each. */
const FUSES = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';

test.runIf(process.platform === 'linux')(
  'around a stand-in binary, it packs only built files and sets the fuses',
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'presshaus-package-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, 'electron/locales'), { recursive: true });
    for (const name of ['de', 'fr']) writeFileSync(join(folder, `electron/locales/${name}.pak`), '');
    writeFileSync(join(folder, 'electron/electron'), `${FUSES}10110001`);

    await promisify(execFile)(
      process.execPath,
      [
        builder.resolve('../cli.js'),
        '--dir',
        '--x64',
        ...packageOptions({ PRESSHAUS_UPDATE_URL: 'https://wein.example/app/' }),
        `--config.electronDist=${join(folder, 'electron')}`,
        `--config.directories.output=${folder}`,
      ],
      { env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } },
    );

    expect(readFileSync(join(folder, 'linux-unpacked/presshaus-desktop'), 'utf8')).toBe(`${FUSES}01001100`);
    const asar = builder('@electron/asar');
    const archive = join(folder, 'linux-unpacked/resources/app.asar');
    const files = asar.listPackage(archive);
    expect(files.filter((file) => !file.startsWith('/dist/renderer')).sort()).toEqual([
      '/LICENSE',
      '/dist',
      '/dist/desktop',
      '/dist/desktop/main.mjs',
      '/dist/desktop/preload.cjs',
      '/package.json',
    ]);
    expect(files).toEqual(expect.arrayContaining(['/dist/renderer/index.html', '/dist/renderer/icon-512.png']));
    expect(JSON.parse(asar.extractFile(archive, 'package.json'))).toMatchObject({
      productName: 'Presshaus',
      main: 'dist/desktop/main.mjs',
    });
  },
);
