import { groupBy } from '../common/group-by'
import { oncePer } from '../common/once'
import type { NamedPlace, ResolvedBook } from './model'
import { proseOf, type Prose } from './passages'
import { nameKey } from './words'

const ALSO_CALLED =
  /\b(?:(?:also|sometimes|often|otherwise|commonly) (?:called|known as|referred to as)|a\.k\.a\.?|aka) ([^.,;:()—\n]+)/gi
/** What stands between a name and its "also called". */
const LEAD_IN = /(?:[\s,(:—–]|\b(?:which|is|are)\b)+$/i
const MOST_WORDS = 4

const hasAliases = oncePer(({ passages }: Prose) =>
  passages.some(({ text }) => text.search(ALSO_CALLED) >= 0),
)

/** Other names for `names`: from front matter, from `renamed` lines and from "also called". */
export function findAliases(book: ResolvedBook, names: NamedPlace[]): NamedPlace[] {
  const byKey = groupBy(names, ({ name }) => nameKey(name))
  const bySection = groupBy(names, ({ sectionId }) => sectionId)
  const aliases = new Map<string, NamedPlace>()

  function add(alias: string, target: NamedPlace | undefined): void {
    if (!target || [nameKey(target.name), ''].includes(nameKey(alias))) return
    const found = { ...target, name: alias, standsFor: target.name }
    aliases.set(`${nameKey(alias)}\n${nameKey(target.name)}`, found)
  }

  /** The name that ends `before`, or if that ends a sentence, what the passage is about. */
  function subjectOf(
    before: string,
    sectionId: string,
    topic?: NamedPlace,
  ): NamedPlace | undefined {
    const words = before.replace(LEAD_IN, '').split(/\s+/).slice(-MOST_WORDS)
    if (/^$|\.$|^(?:it|they|this|these)$/i.test(words.at(-1) ?? '')) return topic
    const [namesakes] = words
      .map((_, at) => byKey.get(nameKey(words.slice(at).join(' '))))
      .filter(Boolean)
    if (namesakes?.length === 1) return namesakes[0]
    return namesakes?.find((name) => name.sectionId === sectionId)
  }

  for (const { from, to } of book.formerNames) add(from, byKey.get(nameKey(to))?.[0])
  for (const section of book.sections) {
    const [heading, ...others] = bySection.get(section.id) ?? []
    for (const alias of section.aliases ?? []) add(alias, heading)
    const prose = proseOf(book, section)
    if (!hasAliases(prose)) continue
    prose.passages.forEach(({ text, offset }, index) => {
      for (const { 1: listed = '', index: at } of text.matchAll(ALSO_CALLED)) {
        const defined = others.find(({ line }) => line === section.line + offset)
        const topic = defined ?? (index === 0 ? heading : undefined)
        const subject = subjectOf(text.slice(0, at), section.id, topic)
        for (const alias of aliasesIn(listed)) add(alias, subject)
      }
    })
  }
  return [...aliases.values()]
}

function aliasesIn(listed: string): string[] {
  return listed
    .split(/ or /)
    .map((alias) => alias.replace(/["“”]/g, '').replace(/^(?:an?|the|simply|just) /i, ''))
    .map((alias) => alias.replace(/ (?:by|in|when|because|and) .*/, '').trim())
    .filter((alias) => alias.split(' ').length <= MOST_WORDS)
}
