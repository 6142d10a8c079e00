import { compileBook } from '@core/compile/compile-book'

export const lines = (...parts) => `${parts.join('\n')}\n`

/** A book of one page, or of the pages in a `{ path: text }` object. */
export function sourceOf(pages, extra = {}) {
  const texts = typeof pages === 'string' ? { 'rules.md': pages } : pages
  const files = Object.entries(texts).map(([path, text]) => ({ path, text }))
  return { name: 'Test Game', files, characters: [], diagnostics: [], ...extra }
}

export const bookOf = (pages, extra) => compileBook(sourceOf(pages, extra))

export const gridOf = (table) => [
  table.columns,
  ...table.rows.map((row) => row.map((cell) => cell.text)),
]

export const faultsOf = (book) =>
  book.diagnostics.map(({ file, line, severity, code }) => `${file}:${line} ${severity} ${code}`)

/** The book's content as markup on one line, without source lines. */
export const markupOf = (book) => book.sections.map(({ content }) => markup(content)).join('')

function markup(node) {
  if (node.type === 'text') return node.value.replace(/^\n+$/, '')
  const inner = node.children.map(markup).join('')
  if (node.type === 'root') return inner
  const properties = Object.entries(node.properties)
    .filter(([name]) => name !== 'dataLine' && name !== 'dataStats')
    .map(([name, value]) => (value === '' ? ` ${name}` : ` ${name}=${value}`))
  return `<${node.tagName}${properties.join('')}>${inner}</${node.tagName}>`
}
