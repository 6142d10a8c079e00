import { groupBy } from '../../common/group-by'
import type { Section } from '../../book/model'
import { foldName } from '../../common/names'
import type { Mapping } from '../import/model'
import { NUMBERING } from '../import/text/headings'
import { wordsOf, type LentSection } from './lent-sections'

/** A text's word stems, weighted by rarity, and scaled to a length of 1. */
type Vector = Map<string, number>

interface Match {
  section: Section
  score: number
}

const LEAST_SCORE = 0.3
const TITLE_WEIGHT = 0.6
/** Earned by a section that stands under the one where most of the lent section's siblings go. */
const KINSHIP = 0.35
/** Failing that, earned by a heading that is numbered as steps are. */
const NUMBERED = 0.15

/** Matches each parcel with the section most like it, by title, by wording and by its company. */
export function proposeMapping(sections: Section[], parcels: LentSection[]): Mapping {
  const matches = matchAll(sections, parcels)
  const parents = new Map(sections.map(({ id, parentId }) => [id, parentId]))
  const isUnder = (id: string | undefined, above: string): boolean =>
    id !== undefined && (parents.get(id) === above || isUnder(parents.get(id), above))
  const mapping: Mapping = {}
  for (const siblings of groupBy(parcels, ({ section }) => section.parentId ?? '').values()) {
    const votes = siblings.flatMap((parcel) => best(matches.get(parcel))?.parentId ?? [])
    const home = [...groupBy(votes, (id) => id)].find(([, { length }]) => length > 2)?.[0]
    const stepLikeness = ({ id, title }: Section): number =>
      home && isUnder(id, home) ? KINSHIP : NUMBERING.test(title) ? NUMBERED : 0
    for (const parcel of siblings) {
      const scored = matches.get(parcel)?.map(({ section, score }) => ({
        section,
        score: parcel.isStep ? score + stepLikeness(section) : score,
      }))
      mapping[parcel.section.id] = best(scored)?.id
    }
  }
  // Whatever else joined a step's section would turn up in that step.
  const steps = new Set(
    parcels.flatMap(({ isStep, section }) => (isStep ? mapping[section.id] : [])),
  )
  for (const { section, isStep } of parcels) {
    if (!isStep && steps.has(mapping[section.id])) mapping[section.id] = undefined
  }
  return mapping
}

function best(matches: Match[] = []): Section | undefined {
  const [first] = matches
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort((a, b) => b.score - a.score)
  return first?.section
}

function matchAll(sections: Section[], parcels: LentSection[]): Map<LentSection, Match[]> {
  const all = [...sections, ...parcels.map(({ section }) => section)]
  const titles = vectorsOf(all, ({ title }) => title)
  const texts = vectorsOf(all, (section) => `${section.title} ${wordsOf(section)}`)
  const worded = sections.filter(({ content }) => content.children.length > 0)
  const match = (lent: Section, section: Section): Match => ({
    section,
    score:
      TITLE_WEIGHT * likeness(titles.get(lent), titles.get(section)) +
      likeness(texts.get(lent), texts.get(section)),
  })
  return new Map(parcels.map((parcel) => [parcel, worded.map((own) => match(parcel.section, own))]))
}

function vectorsOf(
  sections: Section[],
  textOf: (section: Section) => string,
): Map<Section, Vector> {
  const counted = sections.map((section) => groupBy(stemsOf(textOf(section)), (stem) => stem))
  const users = groupBy(
    counted.flatMap((stems) => [...stems.keys()]),
    (stem) => stem,
  )
  const vectors = counted.map((stems): Vector => {
    const weights = [...stems].map(([stem, { length }]): [string, number] => {
      const rarity = Math.log(1 + sections.length / (users.get(stem)?.length ?? 1))
      return [stem, (1 + Math.log(length)) * rarity]
    })
    const size = Math.sqrt(weights.reduce((sum, [, weight]) => sum + weight ** 2, 0))
    return new Map(weights.map(([stem, weight]) => [stem, weight / size]))
  })
  return new Map(sections.map((section, index) => [section, vectors[index] ?? new Map()]))
}

/** The first letters of a word stand for it, which matches most of its forms in most languages. */
function stemsOf(text: string): string[] {
  const words = foldName(text).match(/[\p{sc=Han}\p{sc=Katakana}]{2}|[\p{L}\p{M}]{4,}/gu) ?? []
  return words.map((word) => word.replace(/(?:ies|[sy])$/, '').slice(0, 5))
}

function likeness(first: Vector = new Map(), second: Vector = new Map()): number {
  let sum = 0
  for (const [stem, weight] of first) sum += weight * (second.get(stem) ?? 0)
  return sum
}
