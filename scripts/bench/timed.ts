import { spawn } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import { installFolder } from '@main/files/installation'
import { electronCommand } from '@main/runtime/electron-command'

/** Does the work once, and gives the milliseconds that count. */
export type Timed = () => Promise<number>

/** Times a program from its start to its exit. One that fails ends the benchmark. */
export function timed(program: string, parameters: string[], env = process.env): Timed {
  return async () => {
    const start = performance.now()
    const child = spawn(program, parameters, { env, stdio: 'ignore', timeout: 120_000 })
    const [code] = await once(child, 'exit')
    if (code !== 0 || child.killed) throw new Error(`Failed: ${program} ${parameters.join(' ')}`)
    return performance.now() - start
  }
}

/** Times the command line. `prepare` runs first, and is not counted. */
export function rulewright(
  words: string[],
  prepare?: () => Promise<void>,
  env: NodeJS.ProcessEnv = {},
): Timed {
  const bin = path.join(installFolder, 'bin/rulewright.js')
  return async () => {
    await prepare?.()
    return timed(process.execPath, [bin, ...words], { ...process.env, ...env })()
  }
}

/** Times one of the scripts in `electron/`, with its profile in `scratch`. */
export async function timedElectron(
  script: string,
  switches: string[],
  scratch: string,
): Promise<Timed> {
  const entry = path.join(import.meta.dirname, 'electron', script)
  const { executable, parameters, env } = await electronCommand(entry, { headless: true })
  const folders = {
    RULEWRIGHT_USER_DATA: path.join(scratch, 'profile'),
    RULEWRIGHT_DOCUMENTS: scratch,
  }
  return timed(executable, [...parameters, ...switches], { ...env, ...folders })
}
