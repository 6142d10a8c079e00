import { isBookPage } from '../book/book-info'
import type { Section } from '../book/model'
import { DEEPEST, type OutlinedSection } from '../book/outline'
import { foldName } from '../common/names'
import type { ChangeLog } from './change-log'

/**
 * Fits a layer's sections into `order`, the outline of the books beneath it. One whose heading is
 * there already takes that section's id and place. A new one goes at the end of its parent, or else
 * of the book; only the layer's front page comes first. Changes `order` and the layer's sections.
 */
export function layOutline(
  order: OutlinedSection[],
  layer: OutlinedSection[],
  log: ChangeLog,
): void {
  const beneath = [...order]
  const ids = new Set(beneath.map(({ section }) => section.id))
  const byOwnId = new Map<string | undefined, Section>()
  const taken = new Set<string>()
  for (const placed of layer) {
    const { section, page } = placed
    const parent = byOwnId.get(section.parentId)
    byOwnId.set(section.id, section)
    const isFront = placed === layer[0] && (isBookPage(page) || page.settings.has('extends'))
    const within = parent && ids.has(parent.id) ? descendantsOf(parent, beneath) : beneath
    const twin = isFront
      ? undefined
      : twinOf(
          placed,
          within.filter((other) => !taken.has(other.section.id)),
          log,
        )
    const parentId = twin ? twin.parentId : parent?.id
    section.depth = twin?.depth ?? Math.min(DEEPEST, (parent?.depth ?? 0) + 1)
    if (parentId === undefined) delete section.parentId
    else section.parentId = parentId
    if (twin) {
      section.id = twin.id
      taken.add(twin.id)
      continue
    }
    while (order.some((other) => other.section.id === section.id)) section.id += '--added'
    if (parent) {
      const lastId = (descendantsOf(parent, order).at(-1)?.section ?? parent).id
      order.splice(order.findIndex((other) => other.section.id === lastId) + 1, 0, placed)
    } else order.splice(isFront ? 0 : order.length, 0, placed)
  }
}

function hasFields({ draft: { entries } }: OutlinedSection): boolean {
  return entries.some(({ fields, opensSection }) => opensSection && fields.length > 0)
}

function twinOf(
  placed: OutlinedSection,
  within: OutlinedSection[],
  log: ChangeLog,
): Section | undefined {
  const { section, draft } = placed
  if (!draft.heading) return undefined
  const namesakes = within.filter(
    (other) =>
      foldName(other.section.title) === foldName(section.title) &&
      // A new spell may share its name with a chapter.
      (!hasFields(placed) || hasFields(other)),
  )
  const depth = Math.min(...namesakes.map((other) => other.section.depth))
  const [first, second] = namesakes.filter((other) => other.section.depth === depth)
  if (first && second) {
    const places = [first, second].map(({ section: { file, line } }) => `${file}:${line}`)
    const message = `The base has several sections "${section.title}" (${places.join(', ')}), so this replaces none. Put it under the heading that the right one stands under.`
    log.warn('ambiguous-section', message, section)
    return undefined
  }
  if (!first) {
    const titles = within.map((other) => other.section.title)
    log.suspect('section', section.title, titles, section)
  }
  return first?.section
}

function descendantsOf({ id }: Section, order: OutlinedSection[]): OutlinedSection[] {
  const ids = new Set<string | undefined>([id])
  return order.filter(({ section }) => ids.has(section.parentId) && ids.add(section.id))
}
