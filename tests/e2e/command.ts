import { execFile } from 'node:child_process'
import path from 'node:path'
import { root, setUp } from '../../scripts/set-up.js'

export interface Outcome {
  code: number
  stdout: string
  stderr: string
}

/** Runs the built `rulewright` in the folder `cwd`, with no display, building it if need be. */
export function rulewright(cwd: string, ...words: string[]) {
  return runIn(cwd, process.execPath, [path.join(root, 'bin/rulewright.js'), ...words])
}

export async function runIn(cwd: string, program: string, words: string[], variables = {}) {
  await setUp('release')
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', ...variables }
  return new Promise<Outcome>((resolve) => {
    execFile(program, words, { cwd, env, maxBuffer: Infinity }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code as number) : 0, stdout, stderr }),
    )
  })
}
