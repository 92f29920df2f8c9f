// npm test: installs what the tests need, and runs them all.
import { installPackages, run } from './machine.js';
import { runPlaywright } from './playwright.js';

installPackages();
run('npx', ['vitest', 'run']);
run('npm', ['run', 'build']);
await runPlaywright(['cli', 'browser', 'electron']);
