import { compileBook } from '@core/compile/compile-book'
import { plainText } from '@core/book/section/tree'
import { draftDocument } from '@core/writing/import/draft-document'
import { writeBlocks, writeBook } from '@core/writing/import/write-book'
import { sourceOf } from '../book/books'

export const draftOf = async (text, name = 'game.txt') => (await draftDocument(name, text)).draft

export const markdownOf = async (text, decisions?) =>
  writeBlocks(await draftOf(text), decisions).join('\n\n')

export const sourceFrom = (draft, decisions?) =>
  sourceOf({}, { files: writeBook(draft, 'mine', decisions) })

export const importedBook = async (text, name?) =>
  compileBook(sourceFrom(await draftOf(text, name)))

export const rejectAll = ({ blocks }) =>
  Object.fromEntries(blocks.map((_, index) => [index, { rejected: true }]))

/** What a reader sees, with the numbers of lists. */
export function shownText(book) {
  const numbers = (node) => {
    if (node.tagName !== 'ol') return undefined
    const items = node.children.filter(({ tagName }) => tagName === 'li')
    const start = Number(node.properties.start ?? 1)
    const item = (li, index) =>
      ` ${li.properties.value ?? start + index} ${plainText([li], numbers)}`
    return `${items.map(item).join('')} `
  }
  return book.sections
    .map(({ title, content }) => `${title} ${plainText(content.children, numbers)}`)
    .join(' ')
}

/** The words and numbers of `text` that the book shows less often than they were typed. */
export function lostWords(text, book) {
  const wordsOf = (words) => words.match(/\p{L}+|[1-9]\d*/gu) ?? []
  const shown = new Map()
  for (const word of wordsOf(shownText(book))) shown.set(word, (shown.get(word) ?? 0) + 1)
  return wordsOf(text).filter((word) => shown.set(word, (shown.get(word) ?? 0) - 1).get(word) < 0)
}
