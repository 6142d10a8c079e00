import './build.js'
import path from 'node:path'
import { root } from './set-up.js'

// Imported only now, because the set-up above may have had to install it.
const { runnerImport } = await import('vite')
const { lezer } = await import('@lezer/generator/rollup')
const alias = { '@core': path.join(root, 'src-core'), '@main': path.join(root, 'src-main') }
// The script sees only its own arguments.
const [script = ''] = process.argv.splice(2, 1)
await runnerImport(path.resolve(script), { plugins: [lezer()], resolve: { alias } })
