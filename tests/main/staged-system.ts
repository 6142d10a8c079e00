import { syncBuiltinESMExports } from 'node:module'
import { onTestFinished, vi } from 'vitest'
import { temporaryFolder } from '../temporary-folder'

/** Until the test ends, one of Node's functions is what `stage` makes of the real one. */
export function stageCall(module, name, stage) {
  const real = module[name]
  module[name] = stage(real)
  syncBuiltinESMExports()
  onTestFinished(() => {
    module[name] = real
    syncBuiltinESMExports()
  })
}

export function stagePlatform(value) {
  const real = Object.getOwnPropertyDescriptor(process, 'platform')
  Object.defineProperty(process, 'platform', { value })
  onTestFinished(() => void Object.defineProperty(process, 'platform', real))
}

export function systemError(code, syscall) {
  return Object.assign(new Error(`${code}: ${syscall}`), { code, syscall })
}

/** Gives the test an empty profile and Documents folder, and gives the latter. */
export function useNewProfile() {
  const documents = temporaryFolder()
  vi.stubEnv('RULEWRIGHT_USER_DATA', temporaryFolder())
  vi.stubEnv('RULEWRIGHT_DOCUMENTS', documents)
  onTestFinished(() => void vi.unstubAllEnvs())
  return documents
}
