import { isSpace } from '../../book/section/tree'
import { deriveSheet } from '../../character/derive-sheet'
import type { Character } from '../../engine/character'
import { editionOf } from '../edition/edition'
import { withFootnotes } from '../edition/footnotes'
import { blocksOf } from '../../reference/passages'
import type { Rules } from '../../rules/model'
import { blocksWithRows, rowLinesIn, withoutRows } from './excerpts'
import type { ProsePages } from './model'
import { bookLine } from './printout'
import { usedRules } from './used-rules'

/** The passages and table rows that one character uses, in the book's order and words. */
export function bookletOf(rules: Rules, character: Character): ProsePages {
  const edition = editionOf(rules)
  const { sectionIds, rows, otherRows } = usedRules(rules, deriveSheet(rules, character))
  const passages = edition.book.sections.flatMap((section) => {
    const isWhole = sectionIds.has(section.id)
    const blocks = isWhole
      ? blocksOf(edition.contentOf(section))
      : blocksWithRows(edition, section, rows)
    const listed = edition.book.tables
      .filter(({ sectionId, kind }) => !isWhole && sectionId === section.id && kind === 'terms')
      .flatMap(() => blocks.filter(isList).flatMap((block) => rowLinesIn(block, section)))
    const cut = new Set([...otherRows, ...listed.filter((line) => !rows.has(line))])
    const content = withoutRows(blocks, section, cut).filter((node) => !isSpace(node))
    return content.length > 0
      ? { title: section.title, content: withFootnotes(edition, content) }
      : []
  })
  const name = character.name.trim()
  return {
    title: name ? `Rules for ${name}` : 'Your rules',
    subtitle: 'Only the passages and table rows that this character uses.',
    footer: [name, ...bookLine(rules.book.info)],
    passages,
  }
}

function isList(block: ReturnType<typeof blocksOf>[number]): boolean {
  return block.type === 'element' && block.tagName === 'ul'
}
