import type { ElementContent } from 'hast'
import { afterText, isSpace, openingText, plainText, tagged, textNode } from './tree'

/** A line that opens by naming something, as `**Cost:** 3` does. */
export interface Labelled {
  label: string
  rest: ElementContent[]
  /** Whether the label is in bold or italics. */
  marked: boolean
  /** What ends the label: a colon or a dash, a full stop, or only the end of the bold. */
  end: 'colon' | 'stop' | 'none'
}

const LONGEST_LABEL = 60
/** Emphasis that ends in a comma, or runs past a full stop, is part of a sentence. */
const SENTENCE = /,$|\p{L}{4}\. /u
const END_INSIDE = /\s?(?:[:：.]|[—–-])$/
const END_OUTSIDE = /^\s*(?:(\([^()]*\))\s*)?(?:[:：]+|[—–]|(?:\.|--?)(?=\s|$))\s*/
const PLAIN_LABEL = /^([^\s:：.,!?]+(?: [^\s:：.,!?]+){0,3}?)(?: ?::? |：| [—–] | --? )\s*/

export function readLabel(line: ElementContent[]): Labelled | undefined {
  const nodes = line.slice(Math.max(0, line.findIndex(hasContent)))
  const emphasis = tagged(nodes[0], 'strong', 'b', 'em', 'i')
  if (!emphasis) return plainLabel(nodes)
  const typed = plainText([emphasis])
  const label = typed.replace(END_INSIDE, '')
  if (label === '' || label.length > LONGEST_LABEL || SENTENCE.test(label)) return undefined
  const after = nodes.slice(1)
  if (label !== typed) return { label, rest: after, marked: true, end: endKind(typed) }
  const [separator, aside] = END_OUTSIDE.exec(openingText(after)) ?? []
  if (separator === undefined) {
    const bold = tagged(emphasis, 'strong', 'b')
    if (/^\S/.test(openingText(after))) return undefined
    return bold && { label, rest: after, marked: true, end: 'none' }
  }
  const rest = [textNode(aside ? `${aside} ` : ''), ...afterText(after, separator.length)]
  return { label, rest, marked: true, end: endKind(separator) }
}

function plainLabel(nodes: ElementContent[]): Labelled | undefined {
  const [typed, label] = PLAIN_LABEL.exec(openingText(nodes)) ?? []
  if (typed === undefined || label === undefined) return undefined
  return { label, rest: afterText(nodes, typed.length), marked: false, end: 'colon' }
}

function endKind(typed: string): Labelled['end'] {
  return typed.trimEnd().endsWith('.') ? 'stop' : 'colon'
}

function hasContent(node: ElementContent): boolean {
  return !isSpace(node)
}
