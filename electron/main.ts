import { Menu, app } from 'electron';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { Configuration } from './configuration';
import { MainWindow } from './main-window';
import { Memory } from './memory';
import { sandboxPages } from './sandbox';
import { Store } from './store';

// Not strict, because Chromium's own switches arrive here too.
const { values, positionals } = parseArgs({
  args: process.argv.slice(1),
  strict: false,
  options: { config: { type: 'string' } },
});
const named = positionals.slice(process.defaultApp ? 1 : 0).map((file) => path.resolve(file));

async function run(): Promise<void> {
  const home = app.getPath('userData');
  const configuration = new Configuration(
    typeof values.config === 'string' ? path.resolve(values.config) : path.join(home, 'config.yaml'),
  );
  const [store, ownStore] = [new Store(path.join(home, 'kept')), new Store(path.join(home, 'window'))];
  let window: MainWindow | undefined;
  let memory: Memory | undefined = undefined;

  const open = (paths: string[]): void => {
    if (window) window.open(paths);
    else if (memory) window = new MainWindow(configuration, store, memory, paths);
    else named.push(...paths);
  };
  app.on('second-instance', (_, __, ___, data) => open((data as { named: string[] }).named));
  app.on('open-file', (event, file) => {
    event.preventDefault();
    open([file]);
  });
  app.on('activate', () => open([]));
  app.on('window-all-closed', () => {
    window = undefined;
    if (process.platform !== 'darwin') app.quit();
  });
  Menu.setApplicationMenu(null);
  [memory] = await Promise.all([Memory.load(ownStore), sandboxPages(path.join(__dirname, 'renderer'))]);
  open(named);
}

if (app.requestSingleInstanceLock({ named })) void run();
else app.quit();
