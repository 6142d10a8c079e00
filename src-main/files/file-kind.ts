import { existsSync, statSync } from 'node:fs'
import path from 'node:path'
import { isBookPage } from '@core/book/book-info'
import { MARKDOWN_FILE } from '@core/book/paths'
import type { Arrival } from '@core/host/contract'
import { PARTY_FILE } from '@core/party/roster'
import { isSharedFile } from '@core/writing/sharing/extension'
import { isCharacterFile } from './folder-listing'

/** What opening `location` means. The file that heads a book or a party stands for its folder. */
export function identify(location: string): Arrival {
  const name = path.basename(location).toLowerCase()
  if (name === PARTY_FILE) return { kind: 'party', path: path.dirname(location) }
  if (isBookPage({ path: name })) return { kind: 'book', path: path.dirname(location) }
  return { kind: kindOf(location), path: location }
}

function kindOf(location: string): Arrival['kind'] {
  if (!existsSync(location)) return 'missing'
  if (statSync(location).isDirectory()) {
    return existsSync(path.join(location, PARTY_FILE)) ? 'party' : 'book'
  }
  if (MARKDOWN_FILE.test(location)) return 'book'
  if (isSharedFile(location)) return 'shared'
  return isCharacterFile(location) || /\.pdf$/i.test(location) ? 'character' : 'unknown'
}
