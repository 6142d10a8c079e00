import { lezer } from '@lezer/generator/rollup'
import { defineConfig } from 'vite'
import { alias, flatChunks } from './vite.shared.ts'

/** The command line: bundled for plain Node, a chunk to a command, so that it starts fast. */
export default defineConfig({
  plugins: [lezer()],
  resolve: { alias },
  ssr: { noExternal: true },
  build: {
    ssr: 'src-main/cli/index.ts',
    target: 'node20.19',
    minify: true,
    rolldownOptions: { output: flatChunks },
  },
})
