// npm run build
import { bundleAll } from './bundle.js';

await bundleAll();
