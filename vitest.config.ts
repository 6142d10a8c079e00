import { lezer } from '@lezer/generator/rollup'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'
import { alias } from './vite.shared.ts'

export default defineConfig({
  plugins: [vue(), lezer()],
  resolve: { alias },
  test: {
    maxWorkers: 2,
    // Limits only catch hangs: a loaded machine must not fail a test.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/e2e/**', 'tests/shared/**'],
        },
      },
      {
        extends: true,
        // Keys sent to a real window can outrun it on a loaded machine. A retry shows in the report.
        test: {
          name: 'e2e',
          include: ['tests/e2e/**/*.test.ts'],
          globalSetup: 'tests/e2e/fetch-electron.ts',
          testTimeout: 300_000,
          retry: 1,
        },
      },
      {
        extends: true,
        test: { name: 'shared', include: ['tests/shared/**/*.test.ts'], testTimeout: 300_000 },
      },
    ],
  },
})
