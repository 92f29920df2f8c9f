import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

const THROUGH_HOST = {
  group: ['**/electron/**', 'electron', 'node:*'],
  message: 'The page reaches the machine only through its host.',
};

const PURE = {
  group: ['**/renderer/**', '**/electron/**', 'electron', 'node:*', 'svelte', 'svelte/*', 'cytoscape'],
  message: 'The engine is pure: no DOM, Node, Electron or Svelte.',
};

/** The engine's folders from the bottom up. Each may import those in earlier rows, and no other. */
const ENGINE_LAYERS = [
  ['dungeon'],
  ['combat', 'grammar'],
  ['game'],
  ['file', 'language'],
  ['edits', 'map', 'solver'],
  ['check', 'formats', 'generate'],
  ['testing'],
];

function engineLayerRules() {
  return ENGINE_LAYERS.flatMap((layer, index) =>
    layer.map((folder) => {
      const others = ENGINE_LAYERS.slice(index)
        .flat()
        .filter((other) => other !== folder);
      const below = ENGINE_LAYERS.slice(0, index).flat().join(', ') || 'none';
      return forbidImports([`engine/${folder}/**`], PURE, {
        regex: `^(\\.\\./)+(${others.join('|')})/`,
        message: `Of the engine's other folders, ${folder} may import: ${below}.`,
      });
    }),
  );
}

function layersAbove(folders) {
  return { regex: `\\.\\./(${folders})/`, message: 'Imports run from app, through workspace, to the views.' };
}

function forbidImports(files, ...patterns) {
  return { files, ignores: TESTS, rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', 'release', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      // State is immutable values in $state.raw, so maps and sets are replaced and never changed in place.
      'svelte/prefer-svelte-reactivity': 'off',
    },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['{engine,electron,renderer}/**/*.{ts,svelte}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  forbidImports(['engine/**'], PURE),
  engineLayerRules(),
  {
    files: ['engine/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'process', 'Buffer', 'Date', 'fetch'],
    },
  },
  forbidImports(['renderer/**'], THROUGH_HOST),
  forbidImports(['renderer/{start,export,web}/**'], THROUGH_HOST, layersAbove('app')),
  forbidImports(['renderer/{editor,arena,play,map,ui,work,host}/**'], THROUGH_HOST, layersAbove('app|workspace')),
  forbidImports(['renderer/workspace/**'], THROUGH_HOST, {
    regex: '^svelte|^\\.\\./(?!\\.\\./engine/|host/(contract|file-names)$|play/play\\.svelte$)',
    message: 'The workspace is a plain model: it is given its host, its user and its editors.',
  }),
  forbidImports(
    ['electron/**'],
    { regex: 'renderer/(?!host/contract$)', message: 'The two sides share only the host contract.' },
    { regex: 'renderer/host/contract$', allowTypeImports: true, message: 'Import only its types.' },
  ),
);
