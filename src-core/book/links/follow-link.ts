import { didYouMean } from '../../common/names'
import type { Section } from '../model'
import { decodeAddress, fileNameOf, pathKey } from '../paths'
import type { Reference } from '../section/draft'
import type { LinkDestination, LinkDestinations } from './targets'

/** Why a link leads nowhere. Looking for a near miss is slow, so the remedy is worked out on demand. */
export interface DeadEnd {
  cause: string
  remedy: () => string
}

export const PLAIN_REMEDY = 'Correct the link or remove it.'

/** Where a link within the book leads. */
export function followLink(
  link: Reference,
  from: Section,
  targets: LinkDestinations,
): LinkDestination | DeadEnd {
  const here = { name: from.title, file: from.file, sectionId: from.id }
  return link.wiki ? followName(link.target, here, targets) : followPath(link.target, here, targets)
}

function followName(
  name: string,
  here: LinkDestination,
  targets: LinkDestinations,
): LinkDestination | DeadEnd {
  const pageOf = (written: string): LinkDestination | undefined => {
    const pages = [targets.pageAt(written, here.file), targets.pageNamed(written, here.file)]
    // A file of that very name wins over a page that only has it as a permalink.
    const isNamedSo = (page?: LinkDestination): boolean =>
      !!page && pathKey(fileNameOf(page.file)) === pathKey(fileNameOf(written))
    return pages.find(isNamedSo) ?? pages[0] ?? pages[1]
  }
  // The whole name comes first, because a file's name or a heading may itself hold a `#`.
  const whole = pageOf(name) ?? targets.named(name, here)
  if (whole) return whole
  const [, pageName = name, fragment] = /^((?:#+ )?[^#]*)#(?:.*#)?(.*)$/.exec(name) ?? []
  const page = pageName === '' ? here : (pageOf(pageName.trim()) ?? targets.named(pageName, here))
  if (page && fragment !== undefined) return followFragment(page, fragment.trim(), targets)
  return {
    cause: `The book has no heading, term, table or file "${pageName}".`,
    remedy: () => didYouMean(pageName, targets.names(), PLAIN_REMEDY),
  }
}

function followPath(
  address: string,
  here: LinkDestination,
  targets: LinkDestinations,
): LinkDestination | DeadEnd {
  const [, written = '', fragment = ''] = /^([^#?]*)[^#]*#?([^]*)$/.exec(address) ?? []
  const path = decodeAddress(written)
  const page =
    path === '' ? here : (targets.pageAt(path, here.file) ?? targets.pageNamed(path, here.file))
  if (page) return followFragment(page, decodeAddress(fragment), targets)
  return {
    cause: `The book has no page "${path}".`,
    remedy: () => didYouMean(path.replace(/^[./]+/, ''), targets.files(), PLAIN_REMEDY),
  }
}

function followFragment(
  page: LinkDestination,
  fragment: string,
  targets: LinkDestinations,
): LinkDestination | DeadEnd {
  const found = fragment === '' ? page : targets.within(page.file, fragment)
  return (
    found ?? {
      cause: `${page.file} has no heading or anchor "${fragment}".`,
      remedy: () => didYouMean(fragment, targets.anchors(page.file).keys(), PLAIN_REMEDY),
    }
  )
}
