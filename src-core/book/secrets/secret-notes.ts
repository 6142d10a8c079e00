import { normalizeIdentifier } from 'micromark-util-normalize-identifier'
import { groupBy } from '../../common/group-by'
import { usesVariables, VARIABLE_DEFINITION } from '../brew-marks'
import { cutSpans, type CutSpan } from './cut-spans'
import { contentStart, linesIn } from './line-reader'

const LABEL = /\[((?:[^[\]\\\n]|\\.){1,999})\]/g
const LINK_DEFINITION =
  /\[([^^\]\n][^\]\n]*)\]:[ \t]*(?:<[^<>\n]*>|\S+)(?:\s+(?:"[^"]*"|'[^']*'|\([^()]*\)))?[ \t]*(?=\n|$)/y
const VARIABLE = new RegExp(VARIABLE_DEFINITION, 'my')

interface Definition extends CutSpan {
  /** A footnote's starts with `^`. */
  label: string
}

/**
 * `open` without the footnotes, link definitions and variables that it does not use. `whole` is the same
 * page with its secrets.
 */
export function withoutSecretNotes(open: string, whole: string): string {
  if (!whole.includes(']:')) return open
  const hasVariables = usesVariables(whole)
  const definitions = definitionsIn(open, hasVariables)
  const used = labelsIn(cutSpans(open, definitions))
  const byLabel = groupBy(definitions, ({ label }) => label)
  // A set's loop also visits what is added on the way.
  for (const label of used) {
    for (const { from, to } of byLabel.get(label) ?? []) {
      for (const inner of labelsIn(open.slice(from, to))) used.add(inner)
    }
  }
  const lost = new Set(definitionsIn(whole, hasVariables).map(({ label }) => label))
  const marks = [...open.matchAll(LABEL)].flatMap(({ 0: typed, 1: name = '', index }) => {
    const label = normalizeIdentifier(name)
    const isDangling = label[0] === '^' && lost.has(label) && !byLabel.has(label)
    return isDangling ? { from: index, to: index + typed.length } : []
  })
  return cutSpans(open, [...definitions.filter(({ label }) => !used.has(label)), ...marks])
}

function definitionsIn(text: string, hasVariables: boolean): Definition[] {
  let lastEnd = -1
  return linesIn(text).flatMap((line): Definition[] => {
    const note = line.containers.find(({ kind, from }) => kind === 'footnote' && from >= line.from)
    if (note) return [{ from: note.from, to: note.to, label: normalizeIdentifier(`^${note.name}`) }]
    VARIABLE.lastIndex = line.from
    const variable = hasVariables && !line.isCode && VARIABLE.exec(text)
    if (variable) {
      return [
        { from: line.from, to: VARIABLE.lastIndex, label: normalizeIdentifier(variable[1] ?? '') },
      ]
    }
    if (line.isCode || (line.continuesParagraph && lastEnd !== line.from - 1)) return []
    const from = (LINK_DEFINITION.lastIndex = contentStart(text, line))
    const [typed, label] = LINK_DEFINITION.exec(text) ?? []
    if (typed === undefined || label === undefined || label.startsWith('!')) return []
    lastEnd = from + typed.length
    return [{ from, to: lastEnd, label: normalizeIdentifier(label) }]
  })
}

function labelsIn(text: string): Set<string> {
  const names = [...text.matchAll(LABEL)].flatMap(({ 1: name = '', index }) =>
    // A brew's `$[toll * 2]` uses each name in it.
    text[index - 1] === '$' ? [name, ...name.split(/[^\p{L}\p{N}_]+/u)] : name,
  )
  return new Set(names.map(normalizeIdentifier))
}
