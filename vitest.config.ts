import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{engine,electron,renderer,dungeons,docs}/**/*.test.ts'],
    setupFiles: ['engine/testing/setup.ts'],
    testTimeout: 120_000,
  },
});
