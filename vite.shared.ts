import { fileURLToPath } from 'node:url'

const folder = (name: string): string => fileURLToPath(new URL(name, import.meta.url))

/** The import aliases of tsconfig.json, for every build and for the tests. */
export const alias = {
  '@core': folder('src-core'),
  '@main': folder('src-main'),
  '@renderer': folder('src-renderer'),
}

/** Keeps every chunk beside its entry, so that each finds the installation two folders up. */
export const flatChunks = { chunkFileNames: '[name]-[hash].js' }
