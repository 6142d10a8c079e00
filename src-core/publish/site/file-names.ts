import { checksumOf } from '../../common/checksum'
import { groupBy } from '../../common/group-by'

export const HOME = 'index.html'
export const INDEX = 'a-to-z.html'
export const GLOSSARY = 'terms.html'

const LONGEST_STEM = 70
/** Names taken by the site's own pages, by web hosts, and by Windows for its devices. */
const RESERVED = /^(?:index|a-to-z|terms|404|con|prn|aux|nul|com\d|lpt\d)$/

/**
 * A file name without an extension, in small ASCII letters so that it means the same on every disk
 * and host. A name that is reserved, or would lose letters, gets a checksum of its key.
 */
export function fileStem(name: string, key: string): string {
  const stem = stemOf(name)
  const keepsAllLetters =
    stem && stem.length < LONGEST_STEM && !/[^\P{L}a-z]/u.test(withoutAccents(name))
  return keepsAllLetters && !RESERVED.test(stem) ? stem : markedStem(stem, key)
}

/** No plain stem has an underscore, so a marked one can clash only with another. */
export function markedStem(stem: string, key: string): string {
  return `${stem || 'page'}_${checksumOf(key)}`
}

/** A stem for each key. Names that clash are all marked, so none depends on the order of the book. */
export function fileStems(names: Map<string, string>): Map<string, string> {
  const stems = new Map<string, string>()
  const taken = new Set<string>()
  for (const [stem, sameStem] of groupBy([...names], ([, name]) => stemOf(name))) {
    for (const [key, name] of sameStem) {
      let chosen = sameStem.length === 1 ? fileStem(name, key) : markedStem(stem, key)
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
