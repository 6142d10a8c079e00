import type { ElementContent } from 'hast'
import { type Edition, editionOf } from '../edition/edition'
import { withFootnotes } from '../edition/footnotes'
import { blocksOf } from '../../reference/passages'
import { lineageOf, sectionsById } from '../../book/lineage'
import type { Rules } from '../../rules/model'
import type { Pin, Screen } from '../../reference/gm-screen/model'
import { MOST_SUBSECTIONS, targetOf } from '../../reference/gm-screen/pins'
import { UserError } from '../../common/user-error'
import { blocksWithRows, styled, tag } from './excerpts'
import type { ProsePages } from './model'
import { bookLine } from './printout'
import { lineKey } from '../../common/diagnostic'

/** The pinned passages. They are for the GM, so her notes are included. */
export function screenPages(rules: Rules, { pins }: Screen): ProsePages {
  if (pins.length === 0) {
    throw new UserError('The GM screen is empty. Pin a section or a table in Read, then print it.')
  }
  const edition = editionOf(rules)
  return {
    title: 'GM screen',
    subtitle: '',
    footer: ['GM screen', ...bookLine(rules.book.info)],
    landscape: true,
    passages: pins.map((pin) => ({
      title: pin.title || 'Note',
      content: [
        ...withFootnotes(edition, pinned(edition, pin)),
        ...(pin.note ? [styled('note', tag('p', pin.note))] : []),
      ],
    })),
  }
}

function pinned(edition: Edition, pin: Pin): ElementContent[] {
  const { book } = edition
  const target = targetOf(book, pin)
  if (target.kind === 'note') return []
  if (target.kind === 'lost') return [tag('p', 'This was renamed, or is no longer in the book.')]
  if (target.kind === 'table') {
    const { sectionId, rows, columns } = target.table
    const section = sectionsById(book).get(sectionId)
    const lines = new Set(rows.flatMap(([first]) => (first ? lineKey(first) : [])))
    const blocks = section ? blocksWithRows(edition, section, lines) : []
    if (blocks.length > 0) return blocks
    // A catalogue's rows are sections, and no table stands in the text.
    const head = tag('thead', tag('tr', ...columns.map((column) => tag('th', column))))
    const body = rows.map((cells) => tag('tr', ...cells.map(({ text }) => tag('td', text))))
    return [tag('table', head, tag('tbody', ...body))]
  }
  const below = book.sections.filter(({ parentId }) =>
    lineageOf(book, parentId).some(({ id }) => id === target.section.id),
  )
  return [
    ...blocksOf(edition.contentOf(target.section)),
    ...(below.length > MOST_SUBSECTIONS ? [] : below).flatMap((section) => [
      tag('h3', section.title),
      ...blocksOf(edition.contentOf(section)),
    ]),
  ]
}
