import { availableParallelism } from 'node:os'
import { lezer } from '@lezer/generator/rollup'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'
import { alias } from './vite.shared.ts'

export default defineConfig({
  plugins: [vue(), lezer()],
  resolve: { alias },
  test: {
    // Tests spend much of their time waiting for a window, so even two cores keep two of them busy.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    reporters: ['dot'],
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
        test: {
          name: 'e2e',
          include: ['tests/e2e/**/*.test.ts'],
          globalSetup: 'tests/e2e/fetch-electron.ts',
          testTimeout: 300_000,
        },
      },
      {
        extends: true,
        test: { name: 'shared', include: ['tests/shared/**/*.test.ts'], testTimeout: 300_000 },
      },
    ],
  },
})
