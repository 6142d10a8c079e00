import type { Book } from '../../book/model'

/** Letters, with apostrophes inside. Whatever touches a digit, such as `2d6`, is no word. */
export const WORD =
  /(?<![\p{L}\p{M}\p{N}]|[\p{L}\p{N}]['’])\p{Script=Latin}[\p{Script=Latin}\p{M}]*(?:['’]\p{Script=Latin}+)*(?![\p{L}\p{M}\p{N}]|['’]\p{L})/gu

/** Plural and possessive endings, which a book's own words take like any other. */
const ENDINGS = [/'s$/, /s$/, /es$/]

/** The key under which a word is looked up. */
export function wordKey(word: string): string {
  return word.toLowerCase().replaceAll('’', "'")
}

export function isAmong(words: ReadonlySet<string>, word: string): boolean {
  const key = wordKey(word)
  const forms = [key, `${key}s`, ...ENDINGS.map((ending) => key.replace(ending, ''))]
  return forms.some((form) => words.has(form))
}

/** The words of the names that a book defines, and apart from them those of its headings. */
export function bookWords(book: Book): { defined: Set<string>; inHeadings: Set<string> } {
  const tables = book.tables.filter(({ kind }) => kind !== 'ladder')
  return {
    defined: wordsOf([
      book.info.title,
      book.info.credits ?? '',
      ...tables.flatMap(({ columns, rows }) => [
        ...columns,
        ...rows.map(([name]) => name?.text ?? ''),
      ]),
      ...tables.filter(({ captioned }) => captioned).map(({ name }) => name),
      ...book.values.map(({ name = '' }) => name),
      ...book.rulesBlocks.map(({ text }) => text),
      ...book.sections.flatMap(({ aliases = [] }) => aliases),
    ]),
    inHeadings: wordsOf(book.sections.map(({ title }) => title)),
  }
}

function wordsOf(texts: string[]): Set<string> {
  return new Set(wordKey([...new Set(texts)].join('\n')).match(WORD))
}
