import type { Language } from '@presshaus/shared/kernel/labels';
import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../preload/bridge';
import { menuLabels } from './labels';

type Name = keyof typeof menuLabels;

const LINE: Item = { type: 'separator' };

/** Electron's own labels for roles are English only. */
const rolesIn =
  (language: Language) =>
  (...names: (Name & Item['role'])[]): Item[] =>
    names.map((role) => ({ role, label: menuLabels[role][language] }));

export interface MenuActions {
  command: (command: MenuCommand) => void;
  update: () => void;
}

export function applicationMenu(language: Language, platform: NodeJS.Platform, actions: MenuActions): Item[] {
  const isMac = platform === 'darwin';
  const roles = rolesIn(language);
  const menu = (name: Name, ...submenu: Item[]): Item => ({ label: menuLabels[name][language], submenu });
  const item = (name: Name, command: MenuCommand, accelerator?: string): Item => ({
    label: menuLabels[name][language],
    accelerator,
    click: () => actions.command(command),
  });
  /** The page listens for these keys itself, as it does in a browser. */
  const shown = (entry: Item): Item => ({ ...entry, registerAccelerator: false });
  const update: Item = { label: menuLabels.update[language], click: actions.update };

  return [
    ...(isMac ? [{ label: 'Presshaus', submenu: [...roles('about'), update, LINE, ...roles('hide', 'quit')] }] : []),
    menu(
      'file',
      shown(item('print', 'print', 'CmdOrCtrl+P')),
      item('changeServer', 'change-server'),
      ...(isMac ? [] : [LINE, ...roles('quit')]),
    ),
    menu('edit', ...roles('undo', 'redo'), LINE, ...roles('cut', 'copy', 'paste', 'selectAll')),
    menu(
      'view',
      shown(item('search', 'search', 'CmdOrCtrl+K')),
      item('back', 'back', isMac ? 'Cmd+[' : 'Alt+Left'),
      item('forward', 'forward', isMac ? 'Cmd+]' : 'Alt+Right'),
      ...roles('reload'),
      LINE,
      ...roles('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen', 'minimize'),
    ),
    menu('help', shown(item('shortcuts', 'shortcuts', 'F1')), ...(isMac ? [] : [update, ...roles('about')])),
  ];
}

/** Electron has no menu for the right mouse button of its own. */
export function contextMenu(language: Language, target: { isEditable: boolean; selectionText: string }): Item[] {
  if (target.isEditable) return rolesIn(language)('cut', 'copy', 'paste', 'selectAll');
  return target.selectionText ? rolesIn(language)('copy') : [];
}
