import { fileURLToPath } from 'node:url'

const folder = (name: string): string => fileURLToPath(new URL(name, import.meta.url))

/** The import aliases of tsconfig.json, for every build and for the tests. */
export const alias = {
  '@core': folder('src-core'),
  '@main': folder('src-main'),
  '@renderer': folder('src-renderer'),
}

/** A busy computer is no fault in the build, so Rolldown need not warn of slow plugins. */
export const checks = { bundlerTimings: false }
