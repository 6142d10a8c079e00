import { ensureRuntime } from '@main/runtime/electron-runtime'

/** Up front, so that on a new machine the download is not part of the first test's time or output. */
export async function setup() {
  await ensureRuntime()
}
