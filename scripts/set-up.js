// Runs before any package is installed, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import * as fs from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { checkNode } from '../bin/check-node.js'

checkNode()

export const root = path.resolve(import.meta.dirname, '..')

/** `checked` is the same app with Vue's development warnings on, for the end-to-end tests. */
export const BUILD_FOLDERS = { release: 'out', checked: 'out-checked' }

const BUILD_INPUT = /^(src-.*|package(-lock)?\.json|tsconfig\.json|(electron\.)?vite\..*\.ts)$/
const LOCK = path.join(root, '.set-up.lock')

/**
 * Installs the packages and makes a build, each only if it is out of date. It prints to stderr
 * alone, so that a command's own output stays clean.
 *
 * @param {keyof typeof BUILD_FOLDERS} build
 * @returns {Promise<void>}
 */
export async function setUp(build) {
  const steps = [
    { folder: 'node_modules', fingerprint: packagesFingerprint, make: installPackages },
    { folder: BUILD_FOLDERS[build], fingerprint: sourceFingerprint, make: () => compile(build) },
  ]
  for (const { folder, fingerprint, make } of steps) {
    const stamp = path.join(root, folder, '.fingerprint')
    const wanted = createHash('sha256').update(fingerprint()).digest('hex')
    const isCurrent = () => fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === wanted
    if (isCurrent()) continue
    await exclusively(() => {
      if (isCurrent()) return
      fs.rmSync(stamp, { force: true })
      make()
      fs.writeFileSync(stamp, wanted)
    })
  }
}

/** @returns {string} */
function packagesFingerprint() {
  return fs.readFileSync(path.join(root, 'package-lock.json'), 'utf8')
}

/** @returns {string} */
function sourceFingerprint() {
  /** @type {(file: string) => string[]} */
  const describe = (file) => {
    const stats = fs.statSync(file)
    if (!stats.isDirectory()) return [`${file} ${stats.size} ${stats.mtimeMs}`]
    return fs.readdirSync(file).flatMap((name) => describe(path.join(file, name)))
  }
  const inputs = fs.readdirSync(root).filter((name) => BUILD_INPUT.test(name))
  return inputs.flatMap((name) => describe(path.join(root, name))).join('\n')
}

/** @returns {void} */
function installPackages() {
  console.error('Installing packages…')
  // Through a shell, because npm is a batch file on Windows.
  // npm's `prepare` comes here too: it must not run again, nor pass on the user's --global.
  const install =
    'npm install --no-save --include=dev --ignore-scripts --global=false --no-audit --no-fund --loglevel=error'
  check('The packages could not be installed', spawnSync(install, { ...toStderr(), shell: true }))
}

/**
 * @param {keyof typeof BUILD_FOLDERS} build
 * @returns {void}
 */
function compile(build) {
  console.error(build === 'release' ? 'Building Rulewright…' : 'Building Rulewright for tests…')
  const out = path.join(root, BUILD_FOLDERS[build])
  const mode = build === 'release' ? 'production' : 'development'
  const env = { ...process.env, NODE_ENV: mode }
  /** @type {(tool: string, ...options: string[]) => void} */
  const run = (tool, ...options) => {
    const script = path.join(root, 'node_modules', tool, 'bin', `${tool}.js`)
    const command = [script, 'build', '--mode', mode, '--logLevel', 'warn', ...options]
    check('The build failed', spawnSync(process.execPath, command, { ...toStderr(), env }))
  }
  run('electron-vite', '--outDir', out)
  run('vite', '--config', 'vite.site.config.ts', '--outDir', path.join(out, 'site'))
  if (build === 'release') {
    run('vite', '--config', 'vite.cli.config.ts', '--outDir', path.join(out, 'cli'))
  }
}

/** @returns {import('node:child_process').SpawnSyncOptions} */
function toStderr() {
  return { cwd: root, stdio: ['ignore', 2, 2] }
}

/**
 * @param {string} failure
 * @param {{ status: number | null }} result
 * @returns {void}
 */
function check(failure, { status }) {
  if (status !== 0) throw new Error(`${failure}. The messages above say why.`)
}

/**
 * Makes set-ups of one checkout take turns.
 *
 * @param {() => void} work
 * @returns {Promise<void>}
 */
async function exclusively(work) {
  while (!takeLock()) await setTimeout(200)
  try {
    work()
  } finally {
    fs.rmSync(LOCK, { force: true })
  }
}

/** @returns {boolean} */
function takeLock() {
  try {
    if (!fs.existsSync(LOCK)) {
      fs.writeFileSync(LOCK, String(process.pid), { flag: 'wx' })
      return true
    }
    // Signal 0 only asks whether the holder is alive.
    process.kill(Number(fs.readFileSync(LOCK, 'utf8')), 0)
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error)
    if (code === 'ESRCH') fs.rmSync(LOCK, { force: true })
    else if (code !== 'EEXIST' && code !== 'ENOENT') throw error
  }
  return false
}
