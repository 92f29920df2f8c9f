import { test as base, expect } from '@playwright/test';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { preview } from 'vite';
import { BrowserDriver, ElectronDriver } from './hosts';

/** `app` is the running app under the project's host, and `desktop` is Electron, not yet started. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'dungeon-')));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  desktop: async ({ folder }, use) => {
    const driver = new ElectronDriver(folder);
    await use(driver);
    await driver.kill();
    expect(driver.errors).toEqual([]);
  },

  app: async ({ folder, desktop, browser }, use, { project }) => {
    if (project.name !== 'browser') {
      await desktop.start();
      return use(desktop);
    }
    const server = await preview({ logLevel: 'error', preview: { port: 0 } });
    const context = await browser.newContext();
    const driver = new BrowserDriver(folder);
    await driver.start(await context.newPage(), server.resolvedUrls.local[0]);
    await use(driver);
    await context.close();
    await server.close();
    expect(driver.errors).toEqual([]);
  },
});

export { expect };
