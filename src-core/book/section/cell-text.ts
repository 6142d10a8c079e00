import type { Element, ElementContent } from 'hast'
import { isElement, rawText } from './tree'

const LEVEL = '0123456789()[]abcdefghijklmnoprstuvwxyz'
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ'
const LOWERED = '₀₁₂₃₄₅₆₇₈₉'
/** A note's mark, and not the ending of `1st`. */
const NOTE = /^[([]?(?:\d+|[a-z])(?:, ?(?:\d+|[a-z]))*[)\]]?$/

/**
 * A cell's words on one line. What the page sets apart stays apart, so that a number never takes in
 * the digits of its note, of the line below it, or of the struck price before it.
 */
export function cellWords(
  nodes: ElementContent[],
  standIn?: (node: Element) => string | undefined,
): string {
  const text = rawText(
    withoutNoteOnNumber(nodes),
    (node) => standIn?.(node) ?? shiftedText(node),
  ).trim()
  const parted = /\p{L}/u.test(text) ? text : text.replace(/(?<=\d) ?[\n\v][ \n\v]*(?=\d)/g, '; ')
  return parted.replaceAll('\v', '').replace(/\s{2,}|[^\S ]/g, ' ')
}

/** `2^[tarred]` is the number 2. Among words the note stays, since it may be part of a row's name. */
function withoutNoteOnNumber(nodes: ElementContent[]): ElementContent[] {
  const at = nodes.findIndex((node) => isElement(node) && 'dataInlineNote' in node.properties)
  const followsNumber = at > 0 && /^\P{L}*\p{N}\s*\S*\s*$/u.test(rawText(nodes.slice(0, at)))
  return followsNumber ? nodes.toSpliced(at, 1) : nodes
}

function shiftedText({ tagName, properties, children }: Element): string | undefined {
  if (!['sup', 'sub', 'del', 's'].includes(tagName) || 'dataFootnoteRef' in properties)
    return undefined
  const text = rawText(children)
  if (tagName === 'sup') return NOTE.test(text) ? shifted(text, RAISED) : undefined
  if (tagName === 'sub') return /^\d+$/.test(text) ? shifted(text, LOWERED) : undefined
  return /^[\d,.]+$/.test(text) ? `${text}\v` : undefined
}

function shifted(text: string, forms: string): string {
  return [...text].map((letter) => forms[LEVEL.indexOf(letter)] ?? letter).join('')
}
