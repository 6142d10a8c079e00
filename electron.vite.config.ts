import { readdirSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { lezer } from '@lezer/generator/rollup'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { alias, checks } from './vite.shared.ts'

// The oldest runtime that is supported is Electron 41.
const NODE = 'node24'
const CHROME = 'chrome146'

/** The files of one kind in a folder, as a build's inputs by name. */
const inputsIn = (folder: string, extension: string): Record<string, string> =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((file) => file.endsWith(extension))
      .map((file) => [path.parse(file).name, path.resolve(folder, file)]),
  )

export default defineConfig(({ mode }) => {
  // electron-vite has just set this to production, which would strip Vue's warnings in any mode.
  process.env.NODE_ENV = mode
  return {
    main: {
      plugins: [lezer()],
      resolve: { alias },
      build: {
        target: NODE,
        rolldownOptions: {
          checks,
          input: { index: 'src-main/start.ts', ...inputsIn('src-main/jobs', '.ts') },
          // Every chunk is beside its entry, so that each finds the installation two folders up.
          output: { chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
    preload: {
      resolve: { alias },
      build: {
        target: NODE,
        // A sandboxed preload cannot be an ES module.
        rolldownOptions: { checks, input: 'src-main/preload.ts', output: { format: 'cjs' } },
      },
    },
    renderer: {
      root: 'src-renderer',
      plugins: [vue(), lezer()],
      resolve: {
        // The browser build of this Markdown dependency needs a document, which a worker lacks.
        alias: {
          ...alias,
          'decode-named-character-reference': fileURLToPath(
            import.meta.resolve('decode-named-character-reference'),
          ),
          // These packages export only a Node module that reads their files.
          'dictionary-en': path.resolve('node_modules/dictionary-en'),
          'dictionary-en-gb': path.resolve('node_modules/dictionary-en-gb'),
        },
      },
      worker: { format: 'es', rolldownOptions: { checks }, plugins: () => [lezer()] },
      build: {
        target: CHROME,
        minify: mode === 'production',
        chunkSizeWarningLimit: Infinity,
        rolldownOptions: { checks, input: inputsIn('src-renderer', '.html') },
      },
    },
  }
})
