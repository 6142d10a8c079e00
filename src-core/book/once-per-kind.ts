import type { Diagnostic } from '../common/diagnostic'
import { groupBy } from '../common/group-by'

/** These are no mistakes in the tool that the book was written for, and come by the hundred. */
const OF_OTHER_TOOLS = new Set(['unshown-markup', 'remote-image', 'unsafe-link'])

/** Keeps the first warning of each kind of markup that cannot be shown, and counts the rest in it. */
export function oncePerKind(diagnostics: Diagnostic[]): Diagnostic[] {
  const kinds = groupBy(
    diagnostics.filter(({ code }) => OF_OTHER_TOOLS.has(code)),
    ({ message }) => message,
  )
  return diagnostics.flatMap((each) => {
    const [first, ...others] = kinds.get(each.message) ?? [each]
    if (each !== first) return []
    if (others.length === 0) return each
    return { ...each, message: `${each.message} The book has ${others.length} more like it.` }
  })
}
