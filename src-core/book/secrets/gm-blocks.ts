import { FENCE_SETTING } from '../box-marks'
import { CUT_LINE } from './cut-lines'
import type { UnclearMark, FoundSecrets, CutSpan } from './cut-spans'
import { unclosed } from './find-marked'
import { isGmName, isGmTitle, saysGmOnly } from './gm-names'
import { contentStart, linesIn, type Container, type BlockLine } from './line-reader'

/** `[!kind]`, also in bold, as a heading, escaped by an editor, or with its `!` misplaced. */
const MARKER =
  /^(?:#{1,6} +)?(?:[*_=]|<(?:b|strong|i|em)>)*(?:\\?[[［] *\\?[!！]|!\[(?=[^\]]*\](?![([])))([^\]］\\]*)\\?[\]］][*_=]*[+:-]?(.*)/i
const LINE_FENCE = /^(:{3,}|\/{3,}) *\{?\.?([^\s[{|"]*)(.*)/
const PAGE_BREAK = /^\\(?:page|column)|page-?break/i
const LAYOUT = /^(?:\\(?:page|column).*|:+|(?:<[^<>]*> *)+|\{\{(?:pageNumber|footnote)\b.*\}\}) *$/
/** In an older brew this stands above a monster, and above the rest of one in the next column. */
const ORNAMENT = /^_{3,} *$/
const SIGN = /[[［] *\\?[!！]|!\[|```|~~~|:::|\/\/\/|!!!|\?\?\?|===[!+]* +"/

/** The callouts and boxes for the GM that take up whole lines, in a text that has no comments. */
export function findGmBlocks(text: string): FoundSecrets {
  const found: FoundSecrets = { spans: [], doubts: [] }
  const lines = SIGN.test(text) ? linesIn(text) : []
  let reached = 0
  lines.forEach((line, index) => {
    if (line.from < reached) return
    const read = callout(text, lines, index) ?? box(text, lines, index)
    if (read && 'message' in read) found.doubts.push(read)
    else if (read) {
      found.spans.push({ ...read, isBlock: true })
      reached = read.to
    }
  })
  return found
}

function isGmMarker(content: string): boolean {
  const [, kind, title = ''] = MARKER.exec(content) ?? []
  return kind !== undefined && (isGmName(kind) || isGmTitle(title))
}

/** A marker hides the rest of the quote or the list item that it stands in. */
function callout(
  text: string,
  lines: BlockLine[],
  index: number,
): CutSpan | UnclearMark | undefined {
  const line = lines[index]
  const container = line?.containers.at(-1)
  if (line?.isCode) return markerInCode(line)
  if (!line || !container || !isGmMarker(line.content)) return undefined
  const isWhole = container.from >= line.from && container.kind === 'quote'
  const from = isWhole ? container.from : contentStart(text, line)
  const to = container.kind === 'quote' ? endOfQuote(lines, index, container) : container.to
  if (typeof to !== 'number') return to
  const isEmpty =
    !MARKER.exec(line.content)?.[2]?.trim() && /^[\s>]*$/.test(text.slice(line.to, to))
  return isEmpty ? (emptyBox(line, text.slice(to), '>') ?? { from, to }) : { from, to }
}

/** A quote goes on across a page break, or a tag, that stands between two of its lines. */
function endOfQuote(lines: BlockLine[], start: number, quote: Container): number | UnclearMark {
  let at = start
  const skipWhile = (test: (line: BlockLine) => boolean): BlockLine[] => {
    const first = at
    while (at < lines.length && test(lines[at] as BlockLine)) at += 1
    return lines.slice(first, at)
  }
  for (let last = quote; ;) {
    skipWhile(({ containers }) => containers.includes(last))
    const gap = skipWhile(
      ({ content, containers }) =>
        (content === '' || LAYOUT.test(content) || ORNAMENT.test(content)) &&
        containers.at(-1)?.kind !== 'quote',
    )
    const next = lines[at]
    const resumed = next?.containers.find(({ kind, from }) => kind === 'quote' && from >= next.from)
    if (!next || !resumed || gap.length === 0 || MARKER.test(next.content)) return last.to
    const isOrnamented = gap.some(({ content }) => ORNAMENT.test(content))
    if (isOrnamented && /^#{1,2} /.test(next.content)) return last.to
    if (!gap.some(({ content }) => content === '')) last = resumed
    else if (!isOrnamented && !gap.some(({ content }) => PAGE_BREAK.test(content))) return last.to
    else {
      const message =
        'This quote follows a callout for the GM across a break, so it may be a secret too. Start it with [!gm] if it is, and with [!quote] if it is not.'
      return { offset: next.from, code: 'unclear-secret', message }
    }
  }
}

/** In a closed block of code, a marker is an example. Anywhere else, it was meant. */
function markerInCode({ from, fence, content }: BlockLine): UnclearMark | undefined {
  const isExample = fence?.to !== undefined && !/^rules$/i.test(fence.info)
  const quoted = content.replace(/^[>\s]+/, '')
  if (isExample || quoted === content || !isGmMarker(quoted)) return undefined
  const remedy = fence ? `Close the block above it with ${fence.marks}.` : 'Indent it less.'
  const message = `This callout for the GM would be shown as code. ${remedy}`
  return { offset: from, code: 'unclear-secret', message }
}

/** The boxes of other tools: ```` ```ad-gm ````, `!!! gm`, `::: gm` and `/// gm`. */
function box(text: string, lines: BlockLine[], index: number): CutSpan | UnclearMark | undefined {
  const line = lines[index] as BlockLine
  const { fence } = line
  if (fence && fence.from >= line.from) {
    const [, kind = '', title = ''] = /^\{?\.?(?:ad-)?([^\s}]*)(.*)/i.exec(fence.info) ?? []
    const setting = /^ad-/i.test(fence.info) && titleSetting(lines, index + 1)
    const [, admonished = ''] = /^admonish +([\w-]+)(?![\w=-])/.exec(fence.info) ?? []
    const shown = setting || (/"(.*?)"/.exec(title)?.[1] ?? title)
    if (!isGmName(admonished || kind) && !isGmTitle(shown) && !saysGmOnly(title)) return undefined
    const { from, to, marks, info } = fence
    return to === undefined ? unclosed(from, marks + info, marks) : { from, to }
  }
  if (line.isCode) return undefined
  const indented = line.containers.find(({ kind, from }) => kind === 'box' && from >= line.from)
  if (indented) {
    const { from, to, name } = indented
    if (!isGmName(name.replace(/".*/, '')) && !isGmTitle(name.replace(/^[^"]*/, '')))
      return undefined
    return (to === line.to && emptyBox(line, text.slice(to), 'four spaces')) || { from, to }
  }
  const [, marks, kind = '', title = ''] = LINE_FENCE.exec(line.content) ?? []
  if (!marks || !(isGmName(kind) || isGmTitle(title))) return undefined
  const from = contentStart(text, line)
  let depth = 0
  for (let at = index; at < lines.length; at++) {
    const { content, isCode, to } = lines[at] as BlockLine
    const [, others, name, more] = (!isCode && LINE_FENCE.exec(content)) || []
    if (others?.[0] !== marks[0]) continue
    depth += `${name}${more}`.trim() === '' ? -1 : 1
    if (depth === 0) return { from, to }
  }
  return unclosed(from, `${marks} ${kind}`, marks)
}

function titleSetting(lines: BlockLine[], first: number): string | undefined {
  for (let at = first, found; (found = FENCE_SETTING.exec(lines[at]?.content ?? '')); at++) {
    if (found[1]?.toLowerCase() === 'title') return found[2]
  }
  return undefined
}

/** A box with nothing in it was probably meant to hold what follows. */
function emptyBox({ from }: BlockLine, after: string, marks: string): UnclearMark | undefined {
  const heldComment = after.startsWith(`\n${CUT_LINE}`)
  if (heldComment || /^\s*(?:#|$)/.test(after)) return undefined
  const message = `This callout for the GM is empty, so the text under it would go to players. Start each of the secret’s lines with ${marks}, or delete the callout.`
  return { offset: from, code: 'unclear-secret', message }
}
