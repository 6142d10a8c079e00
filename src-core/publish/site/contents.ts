import type { Section } from '../../book/model'
import { slugOf } from '../../book/slug'
import { contentsOf, type ContentsItem } from '../../reference/contents'
import { HOME } from './file-names'
import { markup, type Markup } from './markup'
import type { Site } from './site'
import { oncePer } from '../../common/once'

/** Every page carries its own contents, so listing all of a thousand spells would square the size. */
const MOST_LISTED = 40

/** Cached, since a large site links to each section from scores of pages. */
const linksOf = oncePer(() => new Map<string, Markup>())

export function linkTo({ edition, map }: Site, { id, title, sectionId }: ContentsItem): Markup {
  const links = linksOf(edition.book)
  const link = links.get(id) ?? markup`<a href="${map.addressOf({ sectionId })}">${title}</a>`
  links.set(id, link)
  return link
}

/** Where the front page lists all that a folder holds. */
export function folderAnchor({ id }: ContentsItem): string {
  return `folder.${slugOf(id)}`
}

/** The contents beside a page: unfolded down to `top`, which opens that page, and one level more. */
export function contentsAround(site: Site, top: Section | undefined): Markup {
  const { edition, map } = site
  const contents = contentsOf(edition.book)
  const lineage = contents.pathTo(top?.id)

  function list(level: number): Markup | false {
    const [parent, open] = [lineage[level - 1], lineage[level]]
    const all = contents.childrenOf(parent?.id)
    const centred = (open ? all.indexOf(open) : 0) - MOST_LISTED / 2
    const start = Math.max(0, Math.min(centred, all.length - MOST_LISTED))
    const isOnPage =
      top &&
      parent?.id === top.id &&
      map.locationOf(all.at(-1)?.sectionId ?? top.id).page === map.locationOf(top.id).page
    const shown = isOnPage ? all : all.slice(start, start + MOST_LISTED)
    const items = shown.map((item) => {
      const link =
        item.id === top?.id
          ? markup`<a href="#${map.locationOf(top.id).anchor}" aria-current="page">${top.title}</a>`
          : linkTo(site, item)
      return markup`<li>${link}${item === open && list(level + 1)}</li>`
    })
    const whole = parent?.isFolder
      ? `${HOME}#${folderAnchor(parent)}`
      : parent
        ? map.addressOf(parent)
        : HOME
    const rest =
      shown.length < all.length &&
      markup`<li class="all"><a href="${whole}">All ${all.length}…</a></li>`
    return all.length > 0 && markup`<ul>${items}${rest}</ul>`
  }

  return markup`${list(0)}`
}
