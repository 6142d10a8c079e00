import { spawn, type ChildProcessByStdio, type StdioOptions } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import type { Readable } from 'node:stream'
import { finished } from 'node:stream/promises'
import { UserError } from '@core/common/user-error'
import type { ElectronCommand } from './electron-command'
import { shellWord } from './shell-word'

type ElectronProcess = ChildProcessByStdio<null, null, Readable>

const LOG_TAIL_LENGTH = 10_000
const LOG_DRAIN_MS = 500
const SANDBOX_FAULT = /No usable sandbox|SUID sandbox helper binary/
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Runs Electron to its end. */
export function runElectron(command: ElectronCommand): Promise<void> {
  return waitForElectron(startElectron(command))
}

/** With 'ipc', the child has a channel for messages. Pass it to `waitForElectron` at once. */
export function startElectron(
  { executable, parameters, env }: ElectronCommand,
  ...channel: ['ipc'] | []
): ElectronProcess {
  const stdio: StdioOptions = ['ignore', 'ignore', 'pipe', ...channel]
  return spawn(executable, parameters, { env, stdio }) as ElectronProcess
}

/** Chromium's log is kept from the terminal, except to explain a failure. */
export async function waitForElectron(child: ElectronProcess): Promise<void> {
  let log = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    log = (log + text).slice(-LOG_TAIL_LENGTH)
  })
  const stop = (): void => void child.kill()
  for (const signal of STOP_SIGNALS) process.on(signal, stop)
  // Not 'close': a browser or viewer that the app opened may hold the log's pipe for hours.
  const [code, signal] = await once(child, 'exit').catch((error: Error) => [error.message])
  for (const signal of STOP_SIGNALS) process.off(signal, stop)
  const hasFailed = code !== 0 && !child.killed
  // The lines that say why may still be in the pipe.
  if (hasFailed)
    await finished(child.stderr, { signal: AbortSignal.timeout(LOG_DRAIN_MS) }).catch(
      () => undefined,
    )
  child.stderr.destroy()
  child.unref()
  if (hasFailed) throw new UserError(explainStop(child.spawnfile, log, code ?? signal))
}

function explainStop(executable: string, log: string, ending: string | number): string {
  if (SANDBOX_FAULT.test(log)) {
    const helper = shellWord(path.join(path.dirname(executable), 'chrome-sandbox'))
    return `Electron cannot start its sandbox, because this system restricts user namespaces, as Ubuntu does from 24.04. Let its helper do so, once, with: sudo chown root ${helper} && sudo chmod 4755 ${helper}`
  }
  const [, library] = /error while loading shared libraries: ([^:]+)/.exec(log) ?? []
  if (library) {
    return `Electron needs ${library}, which this system lacks. Install the package that has it, and try again.`
  }
  const lines = log.trim().split('\n')
  const cause = lines.findLast((line) => line.includes('FATAL')) ?? lines.at(-1)
  const reason = cause?.replace(/^\[.*?\] /, '') || `it ended with ${ending}`
  return `Electron stopped (${reason}). Mend that, or set ELECTRON_EXEC_PATH to another Electron.`
}
