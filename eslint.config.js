import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'engine/testing/**', 'e2e/**'];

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
  forbidImports(['engine/**'], {
    group: ['**/renderer/**', '**/electron/**', 'electron', 'node:*', 'svelte', 'svelte/*', 'cytoscape'],
    message: 'The engine is pure: no DOM, Node, Electron or Svelte.',
  }),
  {
    files: ['engine/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'process', 'Buffer', 'Date', 'fetch'],
    },
  },
  forbidImports(['renderer/**'], {
    group: ['**/electron/**', 'electron', 'node:*'],
    message: 'The page reaches the machine only through its host.',
  }),
  forbidImports(
    ['electron/**'],
    { regex: 'renderer/(?!host/contract$)', message: 'The two sides share only the host contract.' },
    { regex: 'renderer/host/contract$', allowTypeImports: true, message: 'Import only its types.' },
  ),
);
