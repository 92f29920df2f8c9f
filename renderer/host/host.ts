import { browserHost } from './browser-host';
import type { Host } from './contract';

/** The program around the page: Electron's preload script provides one, and otherwise it is the browser. */
export const host: Host = (globalThis as { dungeonHost?: Host }).dungeonHost ?? browserHost();
