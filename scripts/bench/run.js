import '../build.js'
import { fileURLToPath } from 'node:url'

// Imported only now, because the set-up above may have had to install it.
const { runnerImport } = await import('vite')
const path = (/** @type {string} */ relative) => fileURLToPath(new URL(relative, import.meta.url))
const alias = { '@core': path('../../src-core'), '@main': path('../../src-main') }
await runnerImport(path('index.ts'), { resolve: { alias } })
