import type { Command } from 'commander'
import { UserError } from '@core/common/user-error'

/**
 * PowerShell drops a bare `--` on its way to npm, which then takes the command's options for its
 * own. All that is left of them is a variable each, without the value, so they cannot be put back.
 */
export function refuseSwallowedOptions(command: Command, typed: string[]): void {
  if (process.env.npm_lifecycle_event !== 'start') return
  // If any option came through, so did the dashes.
  if (typed.some((word) => word.startsWith('-'))) return
  const swallowed = command.options
    .flatMap(({ short, long }) => [short ?? [], long ?? []].flat())
    .find((flag) => process.env[npmVariableFor(flag)] !== undefined)
  if (!swallowed) return
  throw new UserError(
    `npm kept ${swallowed} for itself, because no -- came before it; PowerShell drops one that is not in quotes. Type: npm start "--" ${command.name()} …`,
  )
}

function npmVariableFor(flag: string): string {
  return `npm_config_${flag.replace(/^-+(?:no-)?/, '').replaceAll('-', '_')}`
}
