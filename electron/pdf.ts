import { BrowserWindow } from 'electron';
import { randomUUID } from 'node:crypto';
import { LOCKED_DOWN, pagesToPrint } from './sandbox';

/** Prints a page, which sets its own paper size, in a hidden window that runs no script. */
export async function printToPdf(html: string): Promise<Uint8Array> {
  const address = `app://print/${randomUUID()}`;
  const window = new BrowserWindow({ show: false, webPreferences: { ...LOCKED_DOWN, javascript: false } });
  pagesToPrint.set(address, html);
  try {
    await window.loadURL(address);
    return await window.webContents.printToPDF({ preferCSSPageSize: true, printBackground: true });
  } finally {
    pagesToPrint.delete(address);
    window.destroy();
  }
}
