import { existsSync } from 'node:fs'
import { link, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { UserError } from '@core/common/user-error'
import { devDependencies } from '../../package.json'
import { onFile } from '../files/faults'
import { cacheFolder } from '../files/user-places'
import { EXECUTABLE, runtimeSources, type Runtime } from './runtime-sources'

/**
 * The Electron to run: the one named in the environment, else the one in the user's cache, which
 * is filled on first use. Progress goes to stderr.
 */
export async function ensureRuntime(): Promise<Runtime> {
  const record = path.join(
    cacheFolder(),
    `electron-${devDependencies.electron.replace('^', '')}.json`,
  )
  return namedRuntime() ?? (await cachedRuntime(record)) ?? installRuntime(record)
}

function namedRuntime(): Runtime | undefined {
  const { ELECTRON_EXEC_PATH: file, ELECTRON_OVERRIDE_DIST_PATH: folder } = process.env
  const executable = file || (folder && path.join(folder, EXECUTABLE))
  if (!executable) return undefined
  const variable = file ? 'ELECTRON_EXEC_PATH' : 'ELECTRON_OVERRIDE_DIST_PATH'
  if (!existsSync(executable)) {
    throw new UserError(`${executable}: There is no Electron here. Correct or unset ${variable}.`)
  }
  return { executable, origin: variable, switches: [] }
}

async function cachedRuntime(record: string): Promise<Runtime | undefined> {
  if (!existsSync(record)) return undefined
  const runtime = JSON.parse(await readFile(record, 'utf8')) as Runtime
  if (existsSync(runtime.executable)) return runtime
  await rm(record, { force: true })
  return undefined
}

async function installRuntime(record: string): Promise<Runtime> {
  const faults: string[] = []
  for (const { origin, install } of runtimeSources) {
    console.error(`Getting Electron from ${origin}…`)
    const folder = await onFile(cacheFolder(), 'written', async () => {
      await mkdir(cacheFolder(), { recursive: true })
      return mkdtemp(path.join(cacheFolder(), 'electron-'))
    })
    try {
      const runtime = await publish({ origin, ...(await install(folder)) }, folder, record)
      console.error(`Using Electron from ${runtime.origin}: ${runtime.executable}`)
      return runtime
    } catch (error) {
      faults.push(`From ${origin}: ${(error as Error).message.replace(/\.$/, '')}.`)
      await rm(folder, { recursive: true, force: true })
    }
  }
  throw new UserError(
    `Electron could not be installed. ${faults.join(' ')} If you have Electron 41 or later, you can set ELECTRON_EXEC_PATH to it instead.`,
  )
}

/**
 * Set-ups that run at once each fill a folder of their own. A hard link appears whole and never
 * replaces a file, so the first to finish wins and the others take its runtime.
 */
async function publish(runtime: Runtime, folder: string, record: string): Promise<Runtime> {
  const draft = path.join(folder, 'runtime.json')
  await writeFile(draft, JSON.stringify(runtime))
  try {
    await link(draft, record)
    return runtime
  } catch (error) {
    const winner = await cachedRuntime(record)
    if (!winner) throw error
    await rm(folder, { recursive: true, force: true })
    return winner
  }
}
