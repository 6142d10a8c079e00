import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp } from 'node:fs/promises'
import path from 'node:path'
import { installFolder } from '@main/files/installation'
import { electronCommand } from '@main/runtime/electron-command'

/** Does the work once, and gives the milliseconds that count. */
export type Timed = () => Promise<number>

/** Times a program from its start to its exit. Throws if the program fails. */
export function timed(program: string, parameters: string[], env = process.env): Timed {
  return async () => {
    const start = performance.now()
    const child = spawn(program, parameters, { env, stdio: 'ignore', timeout: 120_000 })
    const [code] = await once(child, 'exit')
    if (code !== 0 || child.killed) throw new Error(`Failed: ${program} ${parameters.join(' ')}`)
    return performance.now() - start
  }
}

/** Times the command line with an empty cache. `output` is the name of what it writes, if anything. */
export function rulewright(words: string[], scratch: string, output?: string): Timed {
  const bin = path.join(installFolder, 'bin/rulewright.js')
  return async () => {
    const folder = await mkdtemp(path.join(scratch, 'run-'))
    const options = output ? ['-o', path.join(folder, output)] : []
    const env = { ...process.env, NODE_COMPILE_CACHE: path.join(folder, 'cache') }
    return timed(process.execPath, [bin, ...words, ...options], env)()
  }
}

/** Times one of the scripts in `electron/`, with a new profile in `scratch`. */
export function timedElectron(script: string, switches: string[], scratch: string): Timed {
  const entry = path.join(import.meta.dirname, 'electron', script)
  return async () => {
    const { executable, parameters, env } = await electronCommand(entry, { headless: true })
    const folder = await mkdtemp(path.join(scratch, 'profile-'))
    const folders = { RULEWRIGHT_USER_DATA: folder, RULEWRIGHT_DOCUMENTS: folder }
    return timed(executable, [...parameters, ...switches], { ...env, ...folders })()
  }
}

export function percentile(times: number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] ?? NaN
}
