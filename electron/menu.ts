import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { HostEvent, MenuEntry, MenuSection } from '../renderer/host/contract';

/** macOS keeps these two in the application menu. */
const IN_APP_MENU = ['about', 'settings'];

/** Builds the native menu from the page's table of commands, adding what each platform expects. */
export function buildMenu(
  sections: readonly MenuSection[],
  recent: readonly string[],
  send: (event: HostEvent) => void,
  platform = process.platform,
): Menu {
  const isMac = platform === 'darwin';
  const toItem = (entry: MenuEntry): Item => {
    if (entry === 'separator') return { type: 'separator' };
    if (entry === 'recent') {
      const submenu = recent.map((file): Item => ({
        label: file.replaceAll('&', '&&'),
        click: () => send({ type: 'open', paths: [file] }),
      }));
      return { label: 'Open Recent', enabled: recent.length > 0, submenu };
    }
    if (typeof entry === 'string') return { role: entry };
    const { id, label, enabled, shortcut } = entry;
    // The page handles every shortcut, so that it can tell typing from a command. The menu only shows them, and
    // macOS, which cannot show one without taking it, is given none that could be typing.
    const accelerator = isMac && !shortcut?.includes('Mod') ? undefined : shortcut?.replace('Mod', 'CmdOrCtrl');
    return { id, label, enabled, accelerator, registerAccelerator: false, click: () => send({ type: 'command', id }) };
  };
  const isMoved = (entry: MenuEntry): boolean => isMac && typeof entry !== 'string' && IN_APP_MENU.includes(entry.id);
  const line: Item = { type: 'separator' };
  const extras: Record<string, Item[]> = {
    File: [line, { role: isMac ? 'close' : 'quit' }],
    View: [line, { role: 'togglefullscreen' }],
  };
  const menus = sections.map(({ label, entries }): Item => {
    const submenu = [...entries.filter((entry) => !isMoved(entry)).map(toItem), ...(extras[label] ?? [])];
    return { label: isMac ? label : `&${label}`, role: label === 'Help' ? 'help' : undefined, submenu };
  });
  if (isMac) {
    const moved = sections
      .flatMap(({ entries }) => entries.filter(isMoved))
      .reverse()
      .map(toItem);
    const roles = (['services', 'hide', 'hideOthers', 'unhide'] as const).map((role) => ({ role }));
    menus.unshift({ label: 'Dungeon', submenu: [...moved, line, ...roles, line, { role: 'quit' }] });
    menus.splice(-1, 0, { role: 'windowMenu' });
  }
  return Menu.buildFromTemplate(menus);
}
