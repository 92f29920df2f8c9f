// npm run dev: the app with hot reload of the page. A change to the Node side needs a restart.
import { spawn } from 'node:child_process';
import { electronArguments, findElectron, installPackages } from './machine.js';

installPackages();
const [{ createServer }, { bundleAll }] = await Promise.all([import('vite'), import('./bundle.js')]);
await bundleAll();
const server = await (await createServer()).listen();
const address = server.resolvedUrls?.local[0];

const electron = findElectron();
if (electron) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, DUNGEON_DEV_SERVER: address };
  spawn(electron, electronArguments(), { stdio: 'inherit', env }).on('exit', () => void server.close());
} else {
  console.log(`Electron could not be downloaded, so open ${address} in your browser.`);
}
