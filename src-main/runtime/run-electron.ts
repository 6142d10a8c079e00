import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { UserError } from '@core/user-error'
import type { ElectronCommand } from './electron-command'

const KEPT_LOG_LENGTH = 10_000
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/**
 * Runs Electron to its end, or until `abandon` kills it. Chromium's log is kept from the terminal,
 * except to explain a failure.
 */
export async function runElectron(
  { executable, parameters, env }: ElectronCommand,
  abandon?: AbortSignal,
): Promise<void> {
  const child = spawn(executable, parameters, {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
    signal: abandon,
    killSignal: 'SIGKILL',
  })
  let log = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    log = (log + text).slice(-KEPT_LOG_LENGTH)
  })
  const stop = (): void => void child.kill()
  for (const signal of STOP_SIGNALS) process.on(signal, stop)
  // Not 'close': a browser or viewer that the app opened may hold the log's pipe for hours.
  const [code, signal] = await once(child, 'exit').catch((error: Error) => [error.message])
  for (const signal of STOP_SIGNALS) process.off(signal, stop)
  child.stderr.destroy()
  child.unref()
  if (code === 0 || child.killed) return

  const lines = log.trim().split('\n')
  const cause = lines.findLast((line) => line.includes('FATAL')) ?? lines.at(-1)
  const said = cause?.replace(/^\[.*?\] /, '') || `it ended with ${code ?? signal}`
  throw new UserError(
    `Electron stopped (${said}). Mend that, or set ELECTRON_EXEC_PATH to another Electron.`,
  )
}
