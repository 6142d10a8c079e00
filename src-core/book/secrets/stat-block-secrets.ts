import { isScalar, isSeq, Parser, parseDocument, visit } from 'yaml'
import { groupBy } from '../../common/group-by'
import { findComments } from './comments'
import type { CutSpan, FoundSecrets } from './cut-spans'
import { findGmBlocks } from './gm-blocks'
import { isGmName, isGmTitle } from './gm-names'
import { linesIn } from './line-reader'

export const STAT_BLOCK_FENCE = /^(?:\w+-)?statblock\b/i

/** A stat block's fence is not shown as it is typed, so its comments and GM keys are secrets. */
export function findStatBlockSecrets(text: string): FoundSecrets {
  const lines = /statblock/i.test(text) ? linesIn(text) : []
  const fenced = lines.filter(
    ({ from, to, fence }) =>
      fence && STAT_BLOCK_FENCE.test(fence.info) && from > fence.from && to !== fence.to,
  )
  const found = [...groupBy(fenced, ({ fence }) => fence).values()].map((body) => {
    const start = body[0]?.from ?? 0
    // Spaces in place of a quote's marks keep every offset.
    const yaml = text
      .slice(start, body.at(-1)?.to)
      .replace(/^(?: *>)+/gm, (marks) =>
        body[0]?.containers.length ? ' '.repeat(marks.length) : marks,
      )
    // Indented, its values would pass for code.
    const prose = yaml.replace(/^ +/gm, (indent) => '.'.repeat(indent.length))
    const marked = [findComments, findGmBlocks].map((find) => find(prose))
    const spans = [
      ...gmKeysIn(yaml),
      ...yamlCommentsIn([...new Parser().parse(yaml)]),
      ...marked.flatMap((each) => each.spans),
    ]
    const doubts = marked.flatMap((each) => each.doubts)
    return {
      spans: spans.map(({ from, to }) => ({ from: from + start, to: to + start, replacement: '' })),
      doubts: doubts.map((doubt) => ({ ...doubt, offset: doubt.offset + start })),
    }
  })
  const spans = found.flatMap((each) => each.spans).sort((a, b) => a.from - b.from)
  return { spans, doubts: found.flatMap((each) => each.doubts) }
}

function gmKeysIn(yaml: string): CutSpan[] {
  const spans: CutSpan[] = []
  const endOf = (offset: number): number => yaml.slice(0, offset).trimEnd().length
  visit(parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false }), {
    Map(_, part, holders) {
      const isSecret = isSeq(holders.at(-1)) && isGmTitle(String(part.get('name') ?? ''))
      if (isSecret && part.range) spans.push({ from: part.range[0], to: endOf(part.range[1]) })
    },
    Pair(_, { key, value }) {
      if (!isScalar(key) || !key.range || !isGmName(String(key.value))) return
      const [, end = key.range[1]] = (value as Partial<typeof key> | null)?.range ?? []
      spans.push({ from: key.range[0], to: endOf(end) })
    },
  })
  return spans
}

function yamlCommentsIn(token: unknown): CutSpan[] {
  if (typeof token !== 'object' || token === null) return []
  const { type, offset, source } = token as { type?: string; offset: number; source: string }
  if (type === 'comment') return [{ from: offset, to: offset + source.length }]
  return Object.values(token).flatMap(yamlCommentsIn)
}
