import { readLead } from './line-lead'
import type { FitMarks } from './offered-marks'

/** What starts a heading, a fence, a table or a break. No list item or table cell starts so. */
const OWN_BLOCK = /^(?:#{1,6}\s|```|~~~|\||---|(?:\*\*\*|___)\n)/
/** Other tools' marks that close a block or a comment, or name a block, on the line straight after it. */
const OWN_ENDING = /^(?:<\/|%%|-->|(?::::+|\}\}|\^[\w-]+|\\page|\\column)\n)/
const OWN_MARKER = /^(?:[-*+]|\d{1,9}[.)])\s/
const OWN_TASK_BOX = /^\[[ xX]\]\s/

/**
 * What is left of an offered lead if she starts the line with her own spaces, or with her own mark
 * for a quote that is offered. Nothing, if she has started it in another way.
 */
export function leadBeforeOwnMargin(lead: string, typed: string): string | undefined {
  const { quotes } = readLead(lead)
  if (/^[ \t]/.test(typed)) return /^\s/.test(lead) ? '' : quotes
  return typed.startsWith('>') && quotes ? '' : undefined
}

export function leadBeforeOwnBlock(lead: string, typed: string): string | undefined {
  const isOwn = OWN_BLOCK.test(typed) || OWN_ENDING.test(typed)
  return isOwn ? readLead(lead).quotes : leadBeforeOwnMargin(lead, typed)
}

/** What is left of an offered lead in prose. A mark of hers replaces its like and all that follows. */
function leadBeforeProse(lead: string, typed: string): string {
  const { quotes, taskBox } = readLead(lead)
  if (typed.startsWith('>')) return ''
  if (OWN_MARKER.test(typed)) return quotes
  if (OWN_TASK_BOX.test(typed)) return lead.slice(0, lead.length - taskBox.length)
  return leadBeforeOwnBlock(lead, typed) ?? lead
}

export function offerInProse(lead: string): FitMarks {
  return (typed) => ({ lead: leadBeforeProse(lead, typed), tail: '' })
}

/** In front matter, the name of the next setting ends a list too. */
export function offerInSettings(lead: string): FitMarks {
  return (typed) => offerInProse(/^(?:[\w-]+:\s|\.\.\.)/.test(typed) ? '' : lead)(typed)
}
