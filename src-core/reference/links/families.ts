import { sectionsById } from '../../book/lineage'
import { folderOf } from '../../book/paths'
import { oncePer } from '../../common/once'
import { isInGlossary } from '../glossary'
import type { NamedPlace, ResolvedBook } from '../model'

/** Names of one kind, such as the spells. */
export interface Family {
  id: string
  /** What the book calls them. */
  title: string
  /** They are the entries of a collection. */
  isCollection: boolean
}

/** A glossary is one family, however many headings divide it. */
const GLOSSARY: Family = { id: 'glossary', title: '', isCollection: false }

const collectionsByPlace = oncePer((book: ResolvedBook) => {
  const collections = book.tables.filter(({ kind }) => kind === 'catalogue')
  return new Map(
    collections.flatMap(({ name, rows }, at) => {
      const family: Family = { id: `collection ${at}`, title: name, isCollection: true }
      return rows.map(([first]) => [`${first?.file}:${first?.line}`, family] as const)
    }),
  )
})

/** A name's collection, or else the heading or the folder that holds it. */
export function familyOf(book: ResolvedBook, { kind, sectionId, file, line }: NamedPlace): Family {
  const collection = collectionsByPlace(book).get(`${file}:${line}`)
  if (collection) return collection
  if (kind === 'term' && isInGlossary(book, sectionId)) return GLOSSARY
  const sections = sectionsById(book)
  const holder = sections.get(
    kind === 'heading' ? (sections.get(sectionId)?.parentId ?? '') : sectionId,
  )
  const folder = `${folderOf(file)}/`
  return { id: holder?.id ?? folder, title: holder?.title ?? folder, isCollection: false }
}
