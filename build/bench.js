// npm run bench
import { installPackages, run } from './machine.js';
import { runPlaywright } from './playwright.js';

installPackages();
run('npm', ['run', 'build']);
await runPlaywright(['bench']);
