import { collectTables } from '../book/collect-tables'
import { groupBy } from '../common/group-by'
import { resolveLinks } from '../book/links/resolve-links'
import type { Book, BookInfo, Section, Table } from '../book/model'
import type { OutlinedSection } from '../book/outline'
import { placeInSection } from '../book/placement'
import type { Diagnostic } from '../common/diagnostic'
import { ChangeLog } from './change-log'
import { layBook } from './lay-book'
import { layOutline } from './lay-outline'
import type { Stack } from './stack'

/** One book's own pages, outlined. */
export interface OutlinedBook {
  info: BookInfo
  outlined: OutlinedSection[]
  files: string[]
  /** The files that `book.md` or a summary names as chapters. */
  listed: string[]
  images?: string[]
  diagnostics: Diagnostic[]
}

/** Makes one text of a book and its bases, if it has any. Each may link to those beneath it. */
export function stackBooks(own: OutlinedBook, bases: OutlinedBook[]): Omit<Book, 'info' | 'terms'> {
  const infos = bases.map(({ info }) => info)
  const log = new ChangeLog(own.info, infos)
  const [lowest = own, ...upper] = [...bases, own]
  const order = [...lowest.outlined]
  const { tables, diagnostics } = collectTables(order, lowest.info.title)
  const { sections, links, diagnostics: linkFaults } = resolveLinks(order, tables, lowest.images)
  diagnostics.push(...linkFaults)
  const stack = stackOf(order, sections, tables)
  const seen = { outlined: lowest.outlined, images: lowest.images }

  for (const { outlined, info, images } of upper) {
    layOutline(order, outlined, log)
    const { tables, diagnostics: tableFaults } = collectTables(outlined, info.title, stack)
    seen.outlined = [...outlined, ...seen.outlined]
    seen.images = images && [...images, ...(seen.images ?? [])]
    const linked = resolveLinks(outlined, [...tables, ...stack.tables], seen.images, seen.outlined)
    links.push(...linked.links)
    diagnostics.push(...tableFaults, ...linked.diagnostics)
    layBook(stack, stackOf(outlined, linked.sections, tables), log)
  }
  if (bases.length === 0) return { ...stack, sections, links, diagnostics }

  const merged = seen.outlined
    .map(({ section: { id, file, line, column, endLine } }) => ({
      sectionId: id,
      file,
      line,
      column,
      endLine,
    }))
    .filter(({ sectionId, file }) => stack.sections.get(sectionId)?.file !== file)
  const tablesIn = groupBy(stack.tables, ({ sectionId }) => sectionId)
  return {
    ...stack,
    sections: order.flatMap(({ section }) => stack.sections.get(section.id) ?? []),
    tables: order.flatMap(({ section }) => tablesIn.get(section.id) ?? []),
    links,
    diagnostics: [...diagnostics, ...log.diagnostics()],
    layers: { bases: infos, changes: log.changes, merged },
  }
}

function stackOf(outlined: OutlinedSection[], sections: Section[], tables: Table[]): Stack {
  return {
    sections: new Map(sections.map((section) => [section.id, section])),
    tables,
    values: outlined.flatMap(({ section, draft }) =>
      draft.values.map((value) => placeInSection(value, section)),
    ),
    rulesBlocks: outlined.flatMap(({ section, draft }) =>
      draft.rulesBlocks.map((block) => placeInSection(block, section)),
    ),
  }
}
