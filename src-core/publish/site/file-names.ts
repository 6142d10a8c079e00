import { checksumOf } from '../../common/checksum'
import { groupBy } from '../../common/group-by'

export const HOME = 'index.html'
export const INDEX = 'a-to-z.html'
export const GLOSSARY = 'terms.html'

const LONGEST_STEM = 70
/** Names taken by the site's own pages, by web hosts, and by Windows for its devices. */
const RESERVED = /^(?:index|a-to-z|terms|404|con|prn|aux|nul|com\d|lpt\d)$/

/**
 * A file name without an extension for each key, in small ASCII letters so that it means the same
 * on every disk and host. A name that would lose letters or clash gets a checksum of its key,
 * so it does not depend on the order of the book.
 */
export function fileStems(names: Map<string, string>): Map<string, string> {
  const stems = new Map<string, string>()
  const taken = new Set<string>()
  for (const [stem, sameStem] of groupBy([...names], ([, name]) => stemOf(name))) {
    for (const [key, name] of sameStem) {
      const keepsAllLetters =
        stem && stem.length < LONGEST_STEM && !/[^\P{L}a-z]/u.test(withoutAccents(name))
      const isUsable = keepsAllLetters && sameStem.length === 1 && !RESERVED.test(stem)
      // No stem has an underscore, so a name with a checksum can clash only with another.
      let chosen = isUsable ? stem : `${stem || 'page'}_${checksumOf(key)}`
      while (taken.has(chosen)) chosen += 'x'
      taken.add(chosen)
      stems.set(key, chosen)
    }
  }
  return stems
}

function withoutAccents(name: string): string {
  return name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
}

function stemOf(name: string): string {
  return (withoutAccents(name).match(/[a-z\d]+/g) ?? []).join('-').slice(0, LONGEST_STEM)
}
