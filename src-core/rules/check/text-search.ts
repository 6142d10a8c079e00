import { diagnostic } from '../../common/diagnostic'
import { foldName } from '../../common/names'
import { report } from '../model'
import { joinerPattern, partsIn } from '../tables/cell-items'
import { withoutNotes } from '../tables/notes'
import type { CheckContext } from './context'
import { mapRows } from './convert'
import { type Node, TEXT, listOf, scopeOf } from './node'
import { filledTexts } from './possible-texts'
import { readAs } from './text-cells'

const DENIAL = /(?:^| )(?:no|not|non|never|except|but|without)(?: |$)/
const MOST_WORDS_IN_NAME = 8

/** What a text lists, and the sought names that stand only among the words of such a part. */
interface Contents {
  listed: string[]
  mentioned: { name: string; part: string; isDenied: boolean }[]
}

/**
 * The right side of `Name in Text` as a list to search. Text that lists names is searched by its
 * items, so that `Sword` is not in `Short Sword, Axe`. Text that never lists one is searched by its
 * words, so that `evocation` is in `1st-level evocation`.
 */
export function asSearchedText(
  context: CheckContext,
  sought: Node,
  searched: Node,
): Node | undefined {
  const isColumn = searched.op === 'each' && searched.body.op === 'cell'
  const texts = searched.type.kind === 'text' || isColumn ? filledTexts(searched) : undefined
  if (!texts || !['text', 'row'].includes(sought.type.kind)) return undefined
  const names = filledTexts(sought) ?? scopeOf(sought.type)?.table?.rows.map(({ label }) => label)
  const contentsOf = contentsReader(context, names ?? [])
  const contents = new Map(texts.map((text) => [text, contentsOf(text)]))
  const wanted = new Set(names)
  const isList = [...contents.values()].some(({ listed }) => listed.some((it) => wanted.has(it)))
  const counts = ({ isDenied }: Contents['mentioned'][number]): boolean => !isList && !isDenied

  const isSought = (name: string): boolean => sought.op !== 'row' || sought.row.label === name
  const [passed] = [...contents.values()].flatMap(({ listed, mentioned }) =>
    mentioned.filter((each) => isSought(each.name) && !counts(each) && !listed.includes(each.name)),
  )
  if (passed) {
    const message = `"${passed.name}" is only a part of "${passed.part}", so "in" does not find it there. If it should, set it off with a comma or brackets.`
    report(context.rules, diagnostic('warning', 'partial-match', message, searched.written.at))
  }
  const found = (text: string): string[] => {
    const { listed, mentioned } = contents.get(text) ?? contentsOf(text)
    return [...listed, ...mentioned.filter(counts).map(({ name }) => name)]
  }
  return mapRows(searched, (text) => readAs(text, listOf(TEXT), found, []))
}

function contentsReader(
  { rules: { tables } }: CheckContext,
  names: string[],
): (text: string) => Contents {
  const keyOf = (text: string): string => foldName(withoutNotes(text))
  const sought = new Map(names.map((name) => [keyOf(name), name]))
  const isName = (text: string): boolean =>
    sought.has(keyOf(text)) || tables.rowsNamed(text).length > 0
  const joiner = joinerPattern([...tables.conventions.and, ...tables.conventions.or])
  const span = names.reduce((most, name) => Math.max(most, name.split(' ').length), 0)

  const mentionsIn = (part: string): Contents['mentioned'] => {
    const words = part.split(' ').map((word) => keyOf(word).replace(/^["“'‘]+|["”'’!?]+$/g, ''))
    const mentions: Contents['mentioned'] = []
    for (let first = 0; first < words.length; first++) {
      for (let count = Math.min(span, MOST_WORDS_IN_NAME); count > 0; count--) {
        const name = sought.get(words.slice(first, first + count).join(' '))
        if (name === undefined) continue
        mentions.push({ name, part, isDenied: DENIAL.test(words.slice(0, first).join(' ')) })
        first += count - 1
        break
      }
    }
    return mentions
  }
  return (text) => {
    const parts = partsIn(text, joiner, isName)
    const items = [text, ...text.split(/\s*[;、]\s*|,\s+/), ...parts]
    const listed = items.map((item) => sought.get(keyOf(item)) ?? item)
    const mentioned: Contents['mentioned'] = []
    for (const part of parts.filter((each) => !isName(each))) {
      const mentions = mentionsIn(part)
      const found = mentions.map(({ name }) => name)
      // Names on lines of their own have only spaces between them here.
      if (keyOf(found.join(' ')) === keyOf(part)) listed.push(...found)
      else mentioned.push(...mentions)
    }
    return { listed, mentioned }
  }
}
