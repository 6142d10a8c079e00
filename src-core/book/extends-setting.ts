import type { Page } from './front-matter'
import type { Position } from '../common/diagnostic'

/** One item of `extends`, as in `some-game` or `some-game 1.2`. */
export interface BaseName extends Position {
  id: string
  version?: string
}

export function basesNamedIn(page: Page | undefined): BaseName[] {
  return (page?.settings.get('extends')?.values ?? []).flatMap(({ text, ...at }) =>
    text.split(',').flatMap((item) => {
      const [, id, version] =
        /^(\S+?)(?:[\s@]+(?:version\s+|v(?=\d))?(.+))?$/.exec(item.trim()) ?? []
      return id ? [{ id, version, ...at }] : []
    }),
  )
}

/** `1.2` is met by `1.2` and by `1.2.5`. */
export function meetsVersion({ version: wanted }: BaseName, version: string | undefined): boolean {
  return wanted === undefined || `${version}.`.startsWith(`${wanted}.`)
}
