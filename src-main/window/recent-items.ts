import type { MenuItemConstructorOptions as Item } from 'electron'
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import path from 'node:path'
import type { Arrival } from '@core/host/contract'
import { contains } from '../files/confine'
import { bundledBooksFolder, manualFolder } from '../files/installation'
import type { Recents } from '../files/recents'

/** The Open Recent menu: books, characters and parties, without those that are gone. */
export function recentItems(recents: Recents, open: (arrival: Arrival) => void): Item[] {
  const itemsOf = (kind: Arrival['kind'], locations: readonly string[]): Item[] =>
    locations
      .filter((location) => location !== manualFolder && existsSync(location))
      .map((location) => ({
        // A single ampersand would underline the next letter.
        label: `${path.basename(location)} (${whereIs(location)})`.replaceAll('&', '&&'),
        click: () => open({ kind, path: location }),
      }))
  const groups = [
    itemsOf('book', recents.list('books')),
    itemsOf('character', recents.list('characters')),
    itemsOf('party', recents.list('parties')),
  ].filter((group) => group.length > 0)
  return groups.flatMap((group, at) => (at > 0 ? [{ type: 'separator' }, ...group] : group))
}

function whereIs(location: string): string {
  if (contains(bundledBooksFolder, location)) return 'bundled'
  const folder = path.dirname(location)
  return contains(homedir(), folder) ? path.join('~', path.relative(homedir(), folder)) : folder
}
