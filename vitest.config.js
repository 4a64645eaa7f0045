import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Whole games run through a real bot, and a small server may be running other work.
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
