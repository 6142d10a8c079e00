import { INCLUDE } from '../book/include-marks'
import type { Book, Link } from '../book/model'
import { decodeAddress, fileNameOf, pathKey } from '../book/paths'
import type { CutSpan } from '../book/secrets/cut-spans'
import { once } from '../common/once'
import { sectionsById } from '../book/lineage'
import type { Rewrite } from './rewrite-places'

const LINK = new RegExp(
  [
    INCLUDE,
    /`dice[^`\n]*`/,
    /!\[\[[^\]\n]*\]\]/,
    /\[\[(?:[^\]|\n]*\|)?(?<wiki>[^\]\n]*)\]\]/,
    /\[(?<words>(?:[^[\]]|\[[^[\]]*\])*)\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\])?/,
    /<a\b[^<>]*>(?<tagged>[^]*?)<\/a>/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'iy',
)
/** A list item that holds nothing else, or a row that is named by it, as in a table of contents. */
const ALONE_BEFORE = /^[\s>]*(?:[-*+]|\d+[.)]|\|)[\s*_]*$/
const ALONE_AFTER = /^[\s*_]*(?:\||$)/

/** Links that led into a secret keep their words and lose their addresses, which may give it away. */
export function unlinkSecrets(open: Book, whole: () => Book, secretPages: string[]): Rewrite[] {
  const nameOf = (path: string): string => pathKey(fileNameOf(path.replace(/[#?].*|\.html?$/g, '')))
  const secretNames = new Set(secretPages.map(nameOf))
  const keyOf = ({ file, target }: Link): string => `${file}\n${target}`
  const live = once(
    () =>
      new Set(
        whole()
          .links.filter((link) => link.targetSectionId)
          .map(keyOf),
      ),
  )
  const isLost = (link: Link): boolean => {
    const reached = sectionsById(open).get(link.targetSectionId ?? '')
    const name = nameOf(link.target)
    if (secretNames.has(name)) return !reached || nameOf(reached.file) !== name
    return !reached && live().has(keyOf(link))
  }
  return open.links
    .filter((link) => !/^(?:https?|mailto):/i.test(link.target) && isLost(link))
    .map(({ file, line, column, target }) => ({
      file,
      line,
      column,
      spanAt: (text, from) => linkAt(text, typedStart(text, from - column + 1, from, target)),
    }))
}

/** Where a link was typed. A value that was filled in before it on its line has moved its column. */
function typedStart(text: string, lineStart: number, from: number, target: string): number {
  const line = text.slice(lineStart, `${text}\n`.indexOf('\n', lineStart))
  if (!/\$\[|`(?:=|VIEW)/.test(line)) return from
  const starts = [...line.matchAll(new RegExp(LINK.source, 'gi'))]
    .filter(([typed]) => decodeAddress(typed).includes(target))
    .map(({ index }) => lineStart + index)
  return starts.sort((a, b) => Math.abs(a - from) - Math.abs(b - from))[0] ?? from
}

function linkAt(text: string, from: number): CutSpan | undefined {
  LINK.lastIndex = from
  const { 0: typed, groups: { wiki, words, tagged } = {} } = LINK.exec(text) ?? { 0: undefined }
  if (typed === undefined) return undefined
  const to = from + typed.length
  const start = text.lastIndexOf('\n', from) + 1
  const end = `${text}\n`.indexOf('\n', to)
  if (ALONE_BEFORE.test(text.slice(start, from)) && ALONE_AFTER.test(text.slice(to, end))) {
    return { from: start, to: end }
  }
  // Of `folder/page#heading`, a reader's own name for it is the page's.
  const shown = wiki?.replace(/#.*/, '').replace(/.*\//, '')
  const label = typed.includes('|') ? wiki : shown
  return { from, to, replacement: (label ?? words ?? tagged)?.replace(/\s*\n[\s>]*/g, ' ') }
}
