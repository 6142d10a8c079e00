import { setFlagsFromString } from 'node:v8'
import { extendSwitch } from './extend-switch'

/** Left alone, every process gathers three times its live data in garbage while a long file is edited. */
const TIGHT_HEAP = '--heap-growing-percent=30'
const LAUNCH_OVER_MS = 3000

/** Call it before Electron is ready. */
export function tuneChromium(): void {
  // After a key, Chromium holds back a worker's reply until it has painted, which costs a frame.
  extendSwitch('disable-features', 'DeferRendererTasksAfterInput', ',')
  extendSwitch('js-flags', `${TIGHT_HEAP} --max-semi-space-size=8`, ' ')
  // The switch reaches only other processes. Any sooner, V8 would refuse this one's cached code.
  setTimeout(setFlagsFromString, LAUNCH_OVER_MS, TIGHT_HEAP)
}
