import { HeadingTables } from '../../book/collections/heading-tables'
import type { Book, Table } from '../../book/model'
import { groupBy } from '../../common/group-by'
import { foldName } from '../../common/names'

/** Which of a book's tables a name stands for. Each answer is worked out once. */
export class TableNames {
  /** The tables that were made of what stands under a heading, because the rules named it. */
  readonly made: Table[] = []
  private readonly byName: Map<string, Table[]>
  private readonly headings: HeadingTables
  private readonly plainAnswers = new Map<string, Table[]>()
  private readonly inferredAnswers = new Map<string, Table[]>()

  constructor(
    book: Book,
    private readonly tables: Table[],
    private readonly mentioned: ReadonlySet<string>,
  ) {
    this.byName = groupBy(tables, ({ name }) => foldName(name))
    const collections = tables.filter(({ kind }) => kind === 'catalogue')
    this.headings = new HeadingTables(book, collections, (title) => mentioned.has(foldName(title)))
  }

  /** A caption beats a heading, and a table beats the term list that explains it. */
  plain(name: string): Table[] {
    const namesakes = this.byName.get(foldName(name)) ?? []
    return this.firstOf(this.plainAnswers, name, [
      () => namesakes.filter(({ captioned }) => captioned),
      () => namesakes.filter(({ kind }) => kind !== 'terms' && kind !== 'catalogue'),
      () => this.headings.families(name),
      () => namesakes.filter(({ kind }) => kind === 'terms'),
    ])
  }

  /** A collection, a table under a bold line, or whatever stands under a heading. */
  inferred(name: string): Table[] {
    const folded = foldName(name)
    const underBold = ({ boldCaption: title, ...table }: Table): Table[] =>
      title && foldName(title) === folded ? [{ ...table, name: title }] : []
    return this.firstOf(this.inferredAnswers, name, [
      () => this.byName.get(folded)?.slice(0, 1) ?? [],
      () => this.tables.flatMap(underBold),
      () => this.headings.anyUnder(name),
    ])
  }

  private firstOf(answers: Map<string, Table[]>, name: string, ways: (() => Table[])[]): Table[] {
    const folded = foldName(name)
    const known = answers.get(folded)
    if (known) return known
    const found = ways.reduce((best: Table[], way) => (best.length > 0 ? best : way()), [])
    answers.set(folded, found)
    const isNew = (table: Table): boolean => !this.byName.get(folded)?.includes(table)
    if (this.mentioned.has(folded)) this.made.push(...found.filter(isNew))
    return found
  }
}
