import { tidyTables } from '../../book/tidy-tables'
import type { Element } from 'hast'
import { isWithin, stretchesOf } from '../../book/borrowed'
import type { InlineValue, RulesBlock, Section, Table } from '../../book/model'
import { plainText } from '../../book/section/tree'
import type { Position } from '../../common/diagnostic'
import type { Rules } from '../../rules/model'

/** What one section of a book has to lend. */
export interface LentSection {
  section: Section
  /** Whether it is a step of the builder. */
  isStep: boolean
  tables: Table[]
  blocks: RulesBlock[]
  /** Those that it names, and those that it quotes of a character, which puts them on her sheet. */
  values: InlineValue[]
  /** Its outermost blocks that hold no table and no rules. */
  passages: LentPassage[]
}

export interface LentPassage {
  node: Element
  line: number
  isRuling: boolean
  values: InlineValue[]
}

/** The sections that have rules, tables, named values or rulings, in reading order. */
export function lentSectionsOf(rules: Rules): LentSection[] {
  return rules.book.sections
    .map((section) => parcelOf(rules, section))
    .filter(
      ({ tables, blocks, values, passages }) =>
        tables.length + blocks.length + values.length > 0 ||
        passages.some(({ isRuling }) => isRuling),
    )
}

function parcelOf({ book, steps, quotes, tables: { made } }: Rules, section: Section): LentSection {
  const here = ({ sectionId }: { sectionId: string }): boolean => sectionId === section.id
  const isRemade = ({ name, line }: Table): boolean =>
    made.some((table) => table.line === line && table.name === name)
  const own = tidyTables(book.tables).filter((table) => here(table) && !isRemade(table))
  const tables = [...own, ...made.filter(here)]
  const blocks = book.rulesBlocks.filter(here)
  const values = book.values
    .filter(here)
    .filter(({ name, formula }) => name !== undefined || quotes.get(formula)?.reads.character)
  const data: Position[] = [...tables, ...blocks, ...tables.flatMap(({ rows }) => rows.flat())]
  const passages = stretchesOf(section)
    .filter(({ node }) => String(node.properties.className) !== 'caption')
    .filter((stretch) => !data.some((at) => isWithin(at, stretch)))
    .map((stretch) => ({
      node: stretch.node,
      line: stretch.from,
      isRuling: stretch.node.properties.dataCallout === 'ruling',
      values: values.filter((value) => isWithin(value, stretch)),
    }))
  return { section, isStep: steps.includes(section.id), tables, blocks, values, passages }
}

export function wordsOf({ content }: Section): string {
  return plainText(content.children.filter((node) => node.type === 'element'))
}
