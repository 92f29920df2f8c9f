import { svelte } from '@sveltejs/vite-plugin-svelte';
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';

/** The page may load its own files and nothing else. `blob:` carries pictures and pages that the app itself has made. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; img-src 'self' data: blob:; frame-src blob:; base-uri 'none'; form-action 'none'";

/** Left out of the dev server, whose hot reload injects styles and opens a socket. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
  ],
};

/** The page that web games are made from is built, so the dev server hands out the last build of it. */
const builtWebGame: Plugin = {
  name: 'built-web-game',
  configureServer: ({ middlewares }) =>
    void middlewares.use('/web-game.html', (_, response) => response.end(readFileSync('dist/renderer/web-game.html'))),
};

export default defineConfig({
  root: 'renderer',
  publicDir: '../build/public',
  plugins: [svelte({ configFile: false }), contentSecurityPolicy, builtWebGame],
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: {
    // The oldest Chromium that the tests run on.
    target: 'chrome114',
    outDir: '../dist/renderer',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: 'licences.md' },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
  },
});
