import path from 'node:path'
import { Command } from 'commander'
import { build } from 'electron-builder'
import { ensureRuntime } from '@main/runtime/electron-runtime'
import { EXECUTABLE } from '@main/runtime/runtime-sources'

const { installer, out } = new Command('npm run package --')
  .description('Builds the desktop app for this computer.')
  .option('--installer', 'build an installer on the official Electron, which is downloaded')
  .option('-o, --out <folder>', 'where to put it', 'release')
  .parse()
  .opts<{ installer?: true; out: string }>()

await build({
  dir: !installer,
  config: {
    directories: { output: out },
    electronDist: installer ? undefined : await runtimeFolder(),
    // The tests drive the app folder through Node's inspector.
    electronFuses: { enableNodeCliInspectArguments: !installer },
  },
})

async function runtimeFolder(): Promise<string> {
  const { executable, origin } = await ensureRuntime()
  console.error(`Packaging with Electron from ${origin}.`)
  return path.resolve(executable, ...EXECUTABLE.split('/').map(() => '..'))
}
