import { lezer } from '@lezer/generator/rollup'
import { defineConfig } from 'vite'
import { alias, checks } from './vite.shared.ts'

/** The command line, bundled for plain Node. Each command is a chunk that loads only when it is run. */
export default defineConfig({
  plugins: [lezer()],
  resolve: { alias },
  ssr: { noExternal: true, external: ['@myriaddreamin/typst-ts-node-compiler'] },
  build: {
    ssr: true,
    target: 'node20.19',
    minify: true,
    rolldownOptions: {
      checks,
      input: 'src-main/cli/index.ts',
      // CommonJS, because write-file-atomic reads `__filename`.
      output: {
        format: 'cjs',
        dynamicImportInCjs: false,
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
      },
    },
  },
})
