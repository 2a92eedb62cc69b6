// Vitest itself comes from the test package, whose helpers these tests share.
export default {
  root: import.meta.dirname,
  test: {
    include: ['*.test.ts'],
    globalSetup: 'setup.ts',
    testTimeout: 60_000,
    // A production build takes all the cores that it can get.
    hookTimeout: 600_000,
    fileParallelism: false,
    env: {
      NEXT_TELEMETRY_DISABLED: '1',
      NUXT_TELEMETRY_DISABLED: '1',
      ASTRO_TELEMETRY_DISABLED: '1',
      ASTRO_DISABLE_UPDATE_CHECK: 'true',
    },
  },
};
