import type { Element, ElementContent } from 'hast'
import { groupBy } from '../common/group-by'
import { blocksOf, holds, moveBlocks, node, rewriteNodes, withBlocks } from './content'
import type { Book, Cell, Section } from './model'
import { DEEPEST } from './outline'
import { eachElement, tagged, textNode } from './section/tree'

type Body = Pick<Book, 'sections' | 'tables' | 'values' | 'rulesBlocks' | 'links'>

/** Files that include each other twice over would double with each one. */
const MOST_INCLUDES = 5000
const MOST_BLOCKS = 200_000

/**
 * Puts the text of each included file in the place of the line that names it. A file that is
 * included whole is no chapter of its own, unless it is among those that the book `listed`.
 */
export function withIncludes<Stacked extends Body>(body: Stacked, listed: Set<string>): Stacked {
  const hosts = new Set(
    body.links.filter(({ isInclude }) => isInclude).map((link) => link.sectionId),
  )
  if (hosts.size === 0) return body
  const byId = new Map(body.sections.map((section) => [section.id, section]))
  const byFile = groupBy(body.sections, ({ file }) => file)
  const fileOf = (link: Element | undefined): string | undefined =>
    byId.get(String(link?.properties.href).slice(1))?.file
  /** For each section that has become part of another, that other's id. */
  const merged = new Map<string, string>()
  const placed = new Set<string>()
  const room = { includes: MOST_INCLUDES, blocks: MOST_BLOCKS }
  const isFree = (file: string): boolean => !listed.has(file) && !placed.has(file)

  function expand(section: Section, home: string, trail: string[]): ElementContent[] {
    if (!hosts.has(section.id)) return blocksOf(section)
    return rewriteNodes(blocksOf(section), (element) => {
      const link = includeIn(element)
      const file = fileOf(link)
      if (!file || trail.includes(file) || trail.length > DEEPEST) return undefined
      if (--room.includes < 0 || room.blocks < 0) return undefined
      const lines = String(link?.properties.dataInclude)
      const parts = byFile.get(file) ?? []
      if (lines === '' && isFree(file)) {
        placed.add(file)
        for (const { id } of parts) merged.set(id, home)
      }
      return parts.flatMap((part) => {
        const blocks = [...headingOf(part), ...expand(part, home, [...trail, file])]
        eachElement(blocks, () => (room.blocks -= 1))
        return moveBlocks(blocks.filter(withinLines(lines, part)), part, section)
      })
    })
  }

  /** A file with headings, included at the end of a section, keeps its sections, under that one. */
  function place(section: Section, trail: string[]): Section[] {
    const blocks = [...blocksOf(section)]
    const files: string[] = []
    while (hosts.has(section.id) && trail.length < DEEPEST) {
      const link = includeIn(blocks.at(-1))
      const file = link?.properties.dataInclude === '' ? fileOf(link) : undefined
      if (!file || !isFree(file) || !byFile.get(file)?.some(({ isUnheaded }) => !isUnheaded)) break
      placed.add(file)
      files.unshift(file)
      blocks.pop()
    }
    const own = hosts.has(section.id)
      ? withBlocks(section, expand(withBlocks(section, blocks), section.id, trail))
      : section
    const below = files.flatMap((file) =>
      (byFile.get(file) ?? []).flatMap((part) => {
        const depth = Math.min(DEEPEST, part.depth + section.depth)
        return place({ ...part, depth, parentId: part.parentId ?? section.id }, [...trail, file])
      }),
    )
    return [own, ...below]
  }

  const wanted = new Set(
    body.links.flatMap(({ isInclude, targetSectionId = '' }) =>
      isInclude ? (byId.get(targetSectionId)?.file ?? []) : [],
    ),
  )
  const chapters = new Map<string, Section[]>()
  // The files that nothing includes go first, and take the others in.
  for (const isWanted of [false, true]) {
    for (const [file, parts] of byFile) {
      if ((wanted.has(file) && !listed.has(file)) !== isWanted || placed.has(file)) continue
      placed.add(file)
      for (const part of parts) chapters.set(part.id, place(part, [file]))
    }
  }
  return rehomed(
    { ...body, sections: body.sections.flatMap(({ id }) => chapters.get(id) ?? []) },
    merged,
  )
}

/** The link of an include's line. In a tight list, it has no paragraph round it. */
function includeIn(block: ElementContent | undefined): Element | undefined {
  const link = tagged(tagged(block, 'p')?.children[0] ?? block, 'a')
  return link?.properties.dataInclude === undefined ? undefined : link
}

function headingOf({ title, depth, isUnheaded }: Section): Element[] {
  const tagName = `h${Math.min(DEEPEST, depth + 2)}`
  return isUnheaded ? [] : [node(tagName, { dataLine: 0 }, [textNode(title)])]
}

/** mdBook's `4`, `4:`, `:9` and `4:9` choose the blocks that start on those lines. */
function withinLines(lines: string, { line }: Section): (block: ElementContent) => boolean {
  const [first, last = first] = lines.split(':')
  return (block) => {
    const at = line + Number(block.type === 'element' ? (block.properties.dataLine ?? 0) : 0)
    return at >= Number(first) && at <= Number(last || Infinity)
  }
}

/** Whatever named a section that is now part of another names that other. */
function rehomed<Stacked extends Body>(body: Stacked, merged: Map<string, string>): Stacked {
  const moved = <Found extends { sectionId: string }>(found: Found): Found => {
    const sectionId = merged.get(found.sectionId)
    return sectionId ? { ...found, sectionId } : found
  }
  const movedEntry = (cell: Cell): Cell => {
    if (!cell.entry || !merged.has(cell.entry.sectionId)) return cell
    return { ...cell, entry: { ...moved(cell.entry), partIds: [] } }
  }
  const homeOf = ({ properties: { href } }: Element): string | undefined =>
    merged.get(String(href).slice(1))
  const sections = body.sections.map((each) => {
    const parentId = merged.get(each.parentId ?? '')
    const section = parentId ? { ...each, parentId } : each
    if (!blocksOf(section).some((block) => holds(block, (link) => !!homeOf(link)))) return section
    const blocks = rewriteNodes(blocksOf(section), (link) => {
      const home = homeOf(link)
      const properties = { ...link.properties, href: `#${home}`, dataTargetLine: undefined }
      return home ? [{ ...link, properties }] : undefined
    })
    return withBlocks(section, blocks)
  })
  const links = body.links.map(moved).map((link) => {
    const home = merged.get(link.targetSectionId ?? '')
    return home ? { ...link, targetSectionId: home, targetLine: undefined } : link
  })
  const { tables, values, rulesBlocks } = body
  return {
    ...body,
    sections,
    links,
    tables: tables.map((table) => ({
      ...moved(table),
      rows: table.rows.map((row) => row.map(movedEntry)),
    })),
    values: values.map(moved),
    rulesBlocks: rulesBlocks.map(moved),
  }
}
