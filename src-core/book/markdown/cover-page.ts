import type { RootContent } from 'mdast'
import type { CoverKind } from '../model'
import { withoutOrnaments } from './brew-shapes'
import { addProperties } from './nodes'

/** A brew's cover as one section: its first heading leads, and those under it are subtitles. */
export function coverPage(cover: CoverKind, held: RootContent[]): RootContent[] {
  const title = held.find((node) => node.type === 'heading')
  if (!title) return held
  // A cover with no page break after it ends where the first chapter starts.
  const next = held.findIndex(
    (node) => node.type === 'heading' && node !== title && node.depth === 1,
  )
  const page = next < 0 ? held : held.slice(0, next)
  addProperties(title, { dataCover: cover })
  const rest = withoutOrnaments(page).flatMap((node): RootContent[] => {
    if (node === title) return []
    if (node.type !== 'heading') return [node]
    const { children, position } = node
    return [{ type: 'paragraph', children, position, data: { hProperties: { dataSubtitle: '' } } }]
  })
  return [title, ...rest, ...held.slice(page.length)]
}
