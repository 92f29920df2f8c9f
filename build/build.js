// npm run build. Also the `prepare` step of an install from git, where a global install leaves the clone without packages.
import { existsSync } from 'node:fs';
import { installPackages } from './machine.js';

if (!existsSync('node_modules/vite')) installPackages();
await (await import('./bundle.js')).bundleAll();
