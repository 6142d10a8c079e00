import type { ElementContent } from 'hast'
import type { Section } from '../../book/model'
import { childrenTagged, eachElement } from '../../book/section/tree'
import type { ResolvedBook } from '../../reference/model'

/** An embed has no lines of its own, so each table's frame says which of the book's tables it holds. */
export function numberTables(blocks: ElementContent[], book: ResolvedBook, section: Section): void {
  eachElement(blocks, (frame) => {
    const [shown] = childrenTagged(frame, 'table')
    if (!shown) return
    const line = section.line + Number(shown.properties.dataLine)
    const index = book.tables.findIndex(
      (table) => table.sectionId === section.id && table.line === line,
    )
    if (index >= 0) frame.properties = { ...frame.properties, dataTableIndex: index }
  })
}
