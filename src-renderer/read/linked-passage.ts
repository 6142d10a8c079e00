import type { PassageTarget } from '../shell/navigation-store'

/** Where the link around `element` leads, if there is one and it stays in the book. */
export function linkedPassage(element: Element): PassageTarget | undefined {
  const link = element.closest('a')
  const href = link?.getAttribute('href')
  if (!href?.startsWith('#')) return undefined
  const line = link?.dataset.targetLine
  return { sectionId: href.slice(1), line: line === undefined ? undefined : Number(line) }
}
