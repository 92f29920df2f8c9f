// npm start: installs, builds and opens the app.
import { electronArguments, findElectron, installPackages, run } from './machine.js';

installPackages();
const { bundleAll } = await import('./bundle.js');
console.log('Building...');
await bundleAll();

const electron = findElectron();
if (electron) {
  run(electron, electronArguments(), { ELECTRON_RUN_AS_NODE: undefined });
} else {
  const { preview } = await import('vite');
  const server = await preview({ preview: { open: process.stdout.isTTY } });
  console.log(
    `Electron could not be downloaded, so Dungeon runs in your browser instead: ${server.resolvedUrls?.local[0]}`,
  );
}
