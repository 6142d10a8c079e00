import type { Element, Text } from 'hast'
import { rawText } from '../../book/section/tree'
import { oncePer } from '../../common/once'
import { nameKey } from '../words'
import { companyOf, type Company } from './company'
import type { LinkTarget } from './link-targets'
import type { TermMention } from './mentions'

/** What decides whether a word means a target. */
export type Referent = Pick<LinkTarget, 'name' | 'styles' | 'family' | 'isOneWord'>

type FindReferent = (key: string) => Referent | undefined

/** How many other items must be of the word's family. A field's few items may be so by chance. */
const LEAST_KIN = { sentence: 1, list: 2, field: 3 }
const KIN_SHARE = 0.4

const keysOf = oncePer((items: string[]) => items.map(nameKey))

/**
 * Whether this use of a name means the target. One word has many meanings, so in a list it is judged
 * by its company: Shield among spells is the spell, and among gear it is not.
 */
export function refersTo(
  target: Referent,
  mention: TermMention,
  { text, parents, targetOf }: { text: Text; parents: Element[]; targetOf: FindReferent },
): boolean {
  const isSetRight = target.styles.includes(mention.style)
  const isHyphened = text.value.slice(mention.start, mention.end).includes('-')
  // Words that are joined in lower case describe something else, as in "a long-rest habit".
  if (mention.style === 'plain' && isHyphened && !target.name.includes('-')) return false
  if (mention.style === 'italic' && isRunInHeading(parents)) return false
  if (mention.style === 'italic' && target.family.isCollection) return isSetRight
  if (!target.isOneWord || target.styles.length === 0) return isSetRight
  const company = companyOf(text, parents, mention)
  if (!company) return isSetRight
  if (company.kind === 'sentence' && !isSetRight) return false
  return (
    company.isItem && (namesFamily(company.label, target) || hasKin(company, mention, targetOf))
  )
}

/** Such as the Spells field, or the Monster column. */
function namesFamily(label: string, { family }: Referent): boolean {
  const key = nameKey(label)
  return key !== '' && ` ${nameKey(family.title)} `.includes(` ${key} `)
}

function hasKin({ kind, items }: Company, { key }: TermMention, targetOf: FindReferent): boolean {
  const others = keysOf(items).filter((other) => other !== key)
  const family = targetOf(key)?.family.id
  const kin = others.filter((other) => targetOf(other)?.family.id === family).length
  return kin >= LEAST_KIN[kind] && kin >= others.length * KIN_SHARE
}

/** Italics that open a line and end in a stop or a colon are its label. */
function isRunInHeading(parents: Element[]): boolean {
  const siblings = parents.at(-2)?.children ?? []
  const at = siblings.findIndex((node) => node === parents.at(-1))
  const next = siblings[at + 1]
  const opensLine = at === 0 || rawText(siblings.slice(at - 1, at)).endsWith('\n')
  return opensLine && next?.type === 'text' && /^[.:]\s+\S/.test(next.value)
}
