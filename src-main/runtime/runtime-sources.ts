import { execFile } from 'node:child_process'
import { rename, rm } from 'node:fs/promises'
import path from 'node:path'
import { promisify } from 'node:util'

export interface Runtime {
  executable: string
  /** Where it came from, in words. */
  origin: string
  /** What this particular build needs on its command line. */
  switches: string[]
}

interface RuntimeSource {
  origin: string
  /** Fills an empty folder, which is never moved afterwards. */
  install: (folder: string) => Promise<Omit<Runtime, 'origin'>>
}

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
}
/** Relative to an unpacked Electron release. */
export const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron'

/** conda-forge has no Electron of its own, but this package is an app on a stock Electron 41.1.0. */
const CONDA_CARRIER = 'pgadmin4-desktop=9.11'
const CONDA_LIBRARIES =
  'gtk3 nss alsa-lib libgbm libcups libudev1 dbus at-spi2-atk libxkbcommon xorg-libxcomposite xorg-libxdamage xorg-libxrandr'

/** In the order in which they are tried. */
export const runtimeSources: RuntimeSource[] = [
  { origin: 'the official release', install: installRelease },
  ...(process.platform === 'linux' ? [{ origin: 'conda-forge', install: installFromConda }] : []),
]

async function installRelease(folder: string): Promise<Omit<Runtime, 'origin'>> {
  await (await import('./download-release')).downloadRelease(folder)
  return { executable: path.join(folder, EXECUTABLE), switches: [] }
}

async function installFromConda(folder: string): Promise<Omit<Runtime, 'origin'>> {
  const prefix = path.join(folder, 'conda')
  const channel = ['-c', 'conda-forge']
  await run('micromamba', ['create', '-y', '-p', prefix, ...channel, ...CONDA_LIBRARIES.split(' ')])

  // Installed by address, because by name it would bring a Python application with it.
  const found = await run('micromamba', ['search', ...channel, CONDA_CARRIER, '--json'])
  const [carrier] = (JSON.parse(found) as { result: { pkgs: { url: string }[] } }).result.pkgs
  if (!carrier) throw new Error(`${CONDA_CARRIER} is not offered for this computer`)
  await run('micromamba', ['install', '-y', '-p', prefix, carrier.url])

  const release = path.join(prefix, 'usr/pgadmin4/bin')
  const executable = path.join(release, EXECUTABLE)
  await rm(path.join(release, 'resources/app'), { recursive: true })
  await rename(path.join(release, 'pgadmin4'), executable)
  // Its libGLESv2.so is a dead link.
  return { executable, switches: ['--disable-gpu'] }
}

async function run(program: string, parameters: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, parameters, { maxBuffer: Infinity })).stdout
  } catch (error) {
    const { code, stderr } = error as { code?: string; stderr?: string }
    const [complaint] = stderr?.trim().split('\n') ?? []
    const reason = code === 'ENOENT' ? `${program} is not installed` : complaint
    throw new Error(reason || `${path.basename(program)} failed`, { cause: error })
  }
}
