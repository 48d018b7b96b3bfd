import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,sync,server,desktop,storefront,scripts,torture}/**/*.test.{ts,tsx}'],
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Loading the server anew for each file would take longer than the tests do.
    isolate: false,
    setupFiles: ['sync/testing/after-each-file.ts'],
    // These only end a test that hangs. On two busy cores, loading the demo into CouchDB several times takes minutes.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
    // A zone far from Vienna, so that a test fails if a rule leans on the machine's own.
    env: { TZ: 'America/Los_Angeles' },
  },
});
