// Starts the command line. It must load next to nothing, since its own code is never cached.
import path from 'node:path'
import { setFlagsFromString } from 'node:v8'
import { runCached } from './code-cache'

/** In a run of seconds, inlining costs the optimiser a whole core and never earns it back. */
const NO_INLINING = '--no-turbo-inlining'

/**
 * Most of a check's code is finished with before its optimised form arrives, so only code six times
 * as busy is sent. A later Node may lack this flag, and would complain of it.
 */
const OPTIMISE_LATE = process.versions.node.startsWith('20.') ? ' --interrupt-budget=400000' : ''

/** Set before anything is compiled, because V8 refuses code that was cached under other flags. */
const ENGINE_FLAGS = new Map([
  ['check', NO_INLINING + OPTIMISE_LATE],
  ['pdf', NO_INLINING],
  ['site', NO_INLINING],
  // The work is over before optimised code could pay, and making it takes a core from Electron.
  ['sheet', '--no-opt'],
])
const CACHED_APART = new Set([...ENGINE_FLAGS.keys(), 'character', 'odds', 'search'])

const [, , command = ''] = process.argv
const flags = ENGINE_FLAGS.get(command)
if (flags) setFlagsFromString(flags)
runCached(
  path.join(import.meta.dirname, 'index.cjs'),
  CACHED_APART.has(command) ? command : 'other',
)
