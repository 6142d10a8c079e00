import { lezer } from '@lezer/generator/rollup'
import { defineConfig } from 'vitest/config'
import { alias } from './vite.shared.ts'

export default defineConfig({
  plugins: [lezer()],
  resolve: { alias },
  test: { include: ['tests/**/*.test.ts'] },
})
