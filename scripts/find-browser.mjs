import { homedir } from 'node:os';
import { join } from 'node:path';
import { findProgram, isFile } from './find-program.mjs';

// The headless shell needs the least time. Chrome comes next, because Ubuntu's `chromium` is a snap, which cannot reach the tests' temporary folders.
const PROGRAMS = ['chromium-headless-shell', 'google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'];

/** @returns {string[]} */
function usualPlaces() {
  if (process.platform === 'darwin') {
    return ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      ['Google Chrome', 'Chromium'].map((name) => join(folder, `${name}.app`, 'Contents', 'MacOS', name)),
    );
  }
  const { PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programFilesX86 } = process.env;
  return [PROGRAMFILES, programFilesX86, LOCALAPPDATA].flatMap((folder) =>
    folder ? ['Google/Chrome', 'Chromium'].map((name) => join(folder, name, 'Application', 'chrome.exe')) : [],
  );
}

/**
 * The browser that `CHROMIUM` names, else an installed Chrome or Chromium. Without one, Playwright uses its own.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const chosen = process.env.CHROMIUM;
  if (chosen) return findProgram(chosen) ?? chosen;
  return PROGRAMS.map(findProgram).find(Boolean) ?? usualPlaces().find(isFile);
}
