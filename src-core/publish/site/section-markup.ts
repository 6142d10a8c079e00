import { groupBy } from '../../common/group-by'
import type { Section, Table } from '../../book/model'
import { rollPlanOf } from '../../reference/rollable/roll-plan'
import type { ResolvedBook } from '../../reference/model'
import { blocksOf, proseOf } from '../../reference/passages'
import { blockIds } from './addresses'
import { blocksHtml, type BlockLookups, type LinkedPlace, type TableDice } from './blocks-html'
import { Markup } from './markup'
import type { Site } from './site'
import { memoized } from '../../common/memo'
import { oncePer } from '../../common/once'
import type { PlannedTable } from '../../reference/rollable/table-roll'

/** The targets of a page's links, by address. */
export type PageLinks = Map<string, LinkedPlace>

const tablesOf = oncePer((book: ResolvedBook) => groupBy(book.tables, (table) => table.sectionId))
const plansOf = oncePer((book: ResolvedBook) => oncePer((table: Table) => rollPlanOf(book, table)))
const rememberedHtml = memoized(blocksHtml)

/** A section's content with the site's addresses and ids. What it links to is added to `targets`. */
export function sectionMarkup(
  { edition, map, pictures }: Site,
  section: Section,
  targets: PageLinks,
  onlyBlock?: number,
): Markup {
  const { book } = edition
  const { passages } = proseOf(book, section)
  const location = map.locationOf(section.id)

  function diceOf(table: Table | undefined, isList: boolean): TableDice | undefined {
    const plan = table && plansOf(book)(table)
    if (!plan?.[0]) return undefined
    const [ids, { outcomes }] = [blockIds(location, passages), plan[0]]
    const top = outcomes[0]?.line ?? 0
    const items = outcomes.map(({ line }) => [line - top, ids.get(line - section.line)])
    return { plan: plan.map(withOwnLines), itemIds: isList ? Object.fromEntries(items) : undefined }
  }

  const lookups: BlockLookups = {
    addressOf(target) {
      const address = map.addressOf(target)
      targets.set(address, target)
      return address
    },
    pictureAt: (path) => pictures.get(path),
    ownDice({ offset, isList }) {
      const tables = tablesOf(book).get(section.id)
      return diceOf(
        tables?.findLast(({ line }) => line === section.line + offset),
        isList,
      )
    },
    embeddedDice: (index) => diceOf(book.tables[index], false),
  }
  const content = edition.contentOf(section)
  if (onlyBlock !== undefined) {
    const children = blocksOf(content).slice(onlyBlock, onlyBlock + 1)
    return new Markup(
      blocksHtml({ content: { ...content, children }, location, passages }, lookups),
    )
  }
  return new Markup(rememberedHtml(section.content, { content, location, passages }, lookups))
}

function withOwnLines({ outcomes, ...table }: PlannedTable): PlannedTable {
  const top = outcomes[0]?.line ?? 0
  return { ...table, outcomes: outcomes.map((each) => ({ ...each, line: each.line - top })) }
}
