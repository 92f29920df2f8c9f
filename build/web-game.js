import { svelte } from '@sveltejs/vite-plugin-svelte';
import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { build } from 'vite';

/**
 * @param {string} text
 * @returns {string} The source by which a content security policy allows exactly this text.
 */
function allow(text) {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/**
 * Builds the player alone into one page, with places for a title and a dungeon. Its policy lets no other script run.
 * @returns {Promise<void>}
 */
export async function bundleWebGame() {
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [svelte({ configFile: false })],
    build: {
      write: false,
      target: 'chrome114',
      cssCodeSplit: false,
      assetsInlineLimit: Infinity,
      chunkSizeWarningLimit: 2000,
      modulePreload: false,
      rolldownOptions: { input: 'renderer/web/main.ts', output: { codeSplitting: false } },
    },
  });
  const { output } = /** @type {import('vite').Rolldown.RolldownOutput} */ (built);
  // Either sequence, inside a string of the script, would change how the browser finds the script's end.
  const script = output[0].code.replace(/<(?=\/script|!--)/gi, '\\x3c');
  const style = output.map((file) => (file.type === 'asset' ? file.source : '')).join('');
  const policy = `default-src 'none'; script-src ${allow(script)}; style-src ${allow(style)}; font-src data:; img-src data:; base-uri 'none'; form-action 'none'`;
  const page = `<!doctype html>
<html lang="en" data-theme="dark">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title><!--TITLE--></title>
<style>${style}</style>
</head>
<body>
<noscript>This game needs JavaScript.</noscript>
<script type="application/json" id="dungeon"><!--DUNGEON--></script>
<script type="module">${script}</script>
</body>
</html>
`;
  await writeFile('dist/renderer/web-game.html', page);
}
