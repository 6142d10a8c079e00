import { foldName } from '../../../common/names'
import type { Block, HeadingProposal } from '../model'
import { NUMBERING, RANK } from './headings'

const NOT_A_TITLE = /^(?:introduction|foreword|preface|overview|contents|credits)$/i
const HABIT = 3
const NUMBERED = RANK.numbered + 1

/** Turns each heading's rank into its level, and returns the document's title if it has one. */
export function settleLevels(blocks: Block[], knownTitle?: string): string | undefined {
  const headings = blocks.flatMap(({ proposal }) => (proposal?.kind === 'heading' ? proposal : []))
  const title = knownTitle === undefined ? titleAmong(blocks, headings) : undefined
  if (title) title.level = 0
  const sections = headings.filter((heading) => heading !== title)
  nestBetweenNumbers(sections)
  nestUnderTerms(blocks)
  nestUnderStacked(blocks, sections)
  let open = knownTitle === undefined ? [] : [0]
  for (const heading of headings) {
    open = [...open.filter((rank) => rank < heading.level), heading.level]
    heading.level = Math.min(open.length, 6)
  }
  return knownTitle ?? title?.text
}

/** The opening heading, unless it is only the first of several that are set alike. */
function titleAmong(blocks: Block[], headings: HeadingProposal[]): HeadingProposal | undefined {
  const at = blocks.slice(0, 2).findIndex(({ proposal }) => proposal?.kind === 'heading')
  const [first, ...rest] = headings
  if (!first || at < 0 || NOT_A_TITLE.test(first.text)) return undefined
  if (first.level < RANK.marked || NUMBERING.test(first.text)) return undefined
  const stacked = blocks[at + 1]?.proposal?.kind === 'heading'
  const alike = rest.some(({ level }) => level === first.level)
  return !alike || first.level === RANK.plain || (stacked && rest[0]?.level === first.level)
    ? first
    : undefined
}

/** A plain heading between "2." and "3." belongs to "2.". If numbers lead, so do all after them. */
function nestBetweenNumbers(headings: HeadingProposal[]): void {
  const numbersLead = headings.slice(0, 2).some(({ level }) => level === NUMBERED)
  let last: number | undefined
  let between: HeadingProposal[] = []
  const nest = (): void => between.forEach((heading) => (heading.level = RANK.numbered + 9))
  for (const heading of headings) {
    if (heading.level === RANK.plain && last !== undefined) between.push(heading)
    if (heading.level !== NUMBERED) continue
    const number = Number(NUMBERING.exec(heading.text)?.[1])
    if (number - 1 === last) nest()
    last = number
    between = []
  }
  if (numbersLead && headings[0]?.level === NUMBERED) nest()
}

/** Headings that take up the terms just listed belong to the section that lists them. */
function nestUnderTerms(blocks: Block[]): void {
  let listed = new Set<string>()
  let rank = 0
  for (const { proposal } of blocks) {
    if (proposal?.kind === 'terms' && listed.size === 0) {
      listed = new Set(proposal.items.map(({ term = '' }) => foldName(term)))
    } else if (proposal?.kind !== 'heading') continue
    else if (listed.has(foldName(proposal.text)) && proposal.level === rank) proposal.level += 0.5
    else {
      listed = new Set()
      rank = proposal.level
    }
  }
}

/**
 * A heading with another set alike right under it is that one's parent. Where this is a habit, such
 * headings are the chapters, and each holds all up to the next.
 */
function nestUnderStacked(blocks: Block[], headings: HeadingProposal[]): void {
  const own = new Set<Block['proposal']>(headings)
  const stacks = blocks.flatMap(({ proposal: upper }, index) => {
    const lower = blocks[index + 1]?.proposal
    if (!own.has(upper) || upper?.kind !== 'heading' || lower?.kind !== 'heading') return []
    return upper.level === lower.level ? { upper, lower } : []
  })
  for (const { upper, lower } of stacks) {
    if (stacks.length >= HABIT) upper.level -= 0.25
    else lower.level = upper.level + 0.25
  }
}
