import { normalizeIdentifier } from 'micromark-util-normalize-identifier'
import { cutSpans, type CutSpan } from './cut-spans'
import { contentStart, linesIn } from './line-reader'

const LABEL = /\[((?:[^[\]\\\n]|\\.){1,999})\]/g
const LINK_DEFINITION =
  /\[([^^\]\n][^\]\n]*)\]:[ \t]*(?:<[^<>\n]*>|\S+)(?:\s+(?:"[^"]*"|'[^']*'|\([^()]*\)))?[ \t]*(?=\n|$)/y

interface Definition extends CutSpan {
  /** A footnote's starts with `^`. */
  label: string
}

/**
 * `open` without the footnotes and the link definitions that it does not use. `whole` is the same
 * page with its secrets.
 */
export function withoutSecretNotes(open: string, whole: string): string {
  if (!whole.includes(']:')) return open
  const definitions = definitionsIn(open)
  const used = labelsIn(cutSpans(open, definitions))
  const byLabel = new Map(definitions.toReversed().map((each) => [each.label, each]))
  // A set's loop also visits what is added on the way.
  for (const label of used) {
    const { from = 0, to = 0 } = byLabel.get(label) ?? {}
    for (const inner of labelsIn(open.slice(from, to))) used.add(inner)
  }
  const lost = new Set(definitionsIn(whole).map(({ label }) => label))
  const marks = [...open.matchAll(LABEL)].flatMap(({ 0: typed, 1: name = '', index }) => {
    const label = normalizeIdentifier(name)
    const isDangling = label[0] === '^' && lost.has(label) && !byLabel.has(label)
    return isDangling ? { from: index, to: index + typed.length } : []
  })
  return cutSpans(open, [...definitions.filter(({ label }) => !used.has(label)), ...marks])
}

function definitionsIn(text: string): Definition[] {
  let lastEnd = -1
  return linesIn(text).flatMap((line): Definition[] => {
    const note = line.containers.find(({ kind, from }) => kind === 'footnote' && from >= line.from)
    if (note) return [{ from: note.from, to: note.to, label: normalizeIdentifier(`^${note.name}`) }]
    if (line.isCode || (line.continuesParagraph && lastEnd !== line.from - 1)) return []
    const from = (LINK_DEFINITION.lastIndex = contentStart(text, line))
    const [typed, label] = LINK_DEFINITION.exec(text) ?? []
    if (typed === undefined || label === undefined || label.startsWith('!')) return []
    lastEnd = from + typed.length
    return [{ from, to: lastEnd, label: normalizeIdentifier(label) }]
  })
}

function labelsIn(text: string): Set<string> {
  return new Set(Array.from(text.matchAll(LABEL), ([, name = '']) => normalizeIdentifier(name)))
}
