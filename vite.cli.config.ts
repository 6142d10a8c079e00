import { lezer } from '@lezer/generator/rollup'
import { defineConfig, type Plugin } from 'vite'
import { alias, checks } from './vite.shared.ts'

/**
 * The Markdown tree builder copies its context for every token and adds a field to the copy, which
 * in Node 20 takes a tenth of a large book's time. Giving the original that field changes nothing
 * else, and lets the engine clone it as it is.
 */
const quickerTreeBuilding: Plugin = {
  name: 'quicker-tree-building',
  transform: {
    filter: { id: /mdast-util-from-markdown[/\\]lib/ },
    handler: (code) => code.replace('stack: [tree],', 'sliceSerialize: undefined, $&'),
  },
}

/** The command line: bundled for plain Node, a chunk to a command, so that it starts fast. */
export default defineConfig({
  plugins: [lezer(), quickerTreeBuilding],
  resolve: { alias },
  ssr: { noExternal: true, external: ['@myriaddreamin/typst-ts-node-compiler'] },
  build: {
    ssr: true,
    target: 'node20.19',
    minify: true,
    rolldownOptions: {
      checks,
      input: ['src-main/cli/launch.ts', 'src-main/cli/index.ts'],
      // Node 20 can cache the compiled code of scripts, but not of modules.
      output: {
        format: 'cjs',
        dynamicImportInCjs: false,
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
      },
    },
  },
})
