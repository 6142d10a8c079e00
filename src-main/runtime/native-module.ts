import { createRequire } from 'node:module'
import { UserError } from '@core/common/user-error'
import { causesOf } from '../files/faults'

/** Loads a package that holds machine code. `role` names it in the `UserError` if it will not load. */
export function requireNative<Exports>(name: string, role: string): Exports {
  try {
    return createRequire(import.meta.url)(name) as Exports
  } catch (error) {
    throw new UserError(`${role} could not be loaded. ${explainLoadFault(error)}`, { cause: error })
  }
}

/** These packages try several files, and the system's own reason is among the causes. */
function explainLoadFault(error: unknown): string {
  const refusal = causesOf(error).find(({ code }) => code === 'ERR_DLOPEN_FAILED')
  if (!refusal) {
    return `Its files for ${process.platform} on ${process.arch} are missing. Install Rulewright again on this computer.`
  }
  const [said = ''] = refusal.message.split(/\.?[\r\n]/)
  // Windows says only "The specified module could not be found", and in the user's language.
  const remedy =
    process.platform === 'win32'
      ? 'It needs VCRUNTIME140.dll, which a new Windows lacks. Install the Microsoft Visual C++ Redistributable from Microsoft’s site, and try again.'
      : 'Install what it names, or update the system, and try again.'
  return `The system said: ${said}. ${remedy}`
}
