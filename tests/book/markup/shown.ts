import { bookOf, lines, markupOf } from '../books'

export const shown = (...text) => markupOf(bookOf(lines(...text), { images: ['a.png'] }))

/** What the lines show in a file that is a brew. */
export const brewed = (...text) => shown(...text, '', '\\page')

export const callout = (kind, title, body) =>
  `<aside dataCallout=${kind}><p className=callout-title>${title}</p>${body}</aside>`

export const outlineOf = ({ sections }) => sections.map(({ depth, title }) => `${depth} ${title}`)
