import { ensureRuntime } from './electron-runtime'

export interface ElectronCommand {
  executable: string
  parameters: string[]
  env: Record<string, string>
}

const HEADLESS = [
  '--ozone-platform=headless',
  '--ozone-override-screen-size=1600,1000',
  '--disable-gpu',
]

/** How to run the main-process script `entry` on this computer. */
export async function electronCommand(
  entry: string,
  { headless }: { headless: boolean },
): Promise<ElectronCommand> {
  const { executable, switches } = await ensureRuntime()
  // Editors built on Electron leave this set in their terminals, and it turns Electron into Node.
  const env = { ...process.env } as Record<string, string>
  delete env.ELECTRON_RUN_AS_NODE
  const parameters = [
    entry,
    ...switches,
    // Chromium refuses to start its sandbox as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(headless && process.platform === 'linux' ? HEADLESS : []),
  ]
  return { executable, parameters, env }
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}
