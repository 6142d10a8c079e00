// Secrets are found in the text, before it is parsed: a comment may hold half of any syntax, and
// the parser takes a callout in an unexpected place for plain words. This reads just enough of
// Markdown's blocks to know what each line stands in, and whether it is code.
import { DEFINITION_MARK, INDENTED_BOX, MARKDOWN_FENCE } from '../box-marks'
import { CUT_LINE } from './cut-lines'

/** A quote, a list item, a footnote, or a box whose lines are indented under `!!! kind`. */
export interface Container {
  kind: 'quote' | 'item' | 'footnote' | 'box'
  /** How far the lines that go on in it are indented. */
  indent: number
  /** The offset of its mark. */
  from: number
  /** The offset at which its last line with words ends, so far. */
  to: number
  /** A footnote's label, or what follows a box's mark. */
  name: string
}

export interface Fence {
  marks: string
  info: string
  from: number
  /** The end of its closing line, if it has one. */
  to?: number
}

export interface BlockLine {
  from: number
  to: number
  /** What is left after the marks of its containers. */
  content: string
  /** The outermost first. */
  containers: Container[]
  /** The fence that it opens, closes or stands in. */
  fence?: Fence
  isCode: boolean
  continuesParagraph: boolean
}

const PLAIN_OPENER =
  />|(?![-*\s]{5,}$|---|\*\*\*)(?:[-*+]|\d{1,9}[.)])(?= |$)|\[\^(?<label>[^\]\s]+)\]:/
const OPENER = new RegExp(
  `^(?:${PLAIN_OPENER.source}|${DEFINITION_MARK.source}|${INDENTED_BOX.source})`,
  'u',
)
const FENCE = /^(`{3,}(?!.*`)|~{3,})(.*)/
const NO_PARAGRAPH =
  /^(?:$|#{1,6}(?: |$)|([-*_=])(?: *\1){2,} *$|:{3,}|\/{3,}|\\(?:page|column)|\}\} *$|<!--)/
const BLOCK_TAG =
  /^<\/?(?:aside|blockquote|details|div|dl|h\d|hr|ol|p|section|summary|t[dhr]|table|ul)\b/i

/** Reads the lines of a text in order. Lines may be skipped. */
export class LineReader {
  private containers: Container[] = []
  private fences: { fence: Fence; depth: number }[] = []
  private inParagraph = false

  constructor(private readonly text: string) {}

  /** The line that starts at this offset. */
  read(from: number): BlockLine {
    const end = this.text.indexOf('\n', from)
    const to = end < 0 ? this.text.length : end
    const typed = this.text.slice(from, to)
    const line = { from, to, content: '', isCode: false, continuesParagraph: false }
    if (typed === CUT_LINE) return { ...line, containers: this.containers }

    const { kept, rest } = this.continueContainers(typed.replaceAll('\t', '    '))
    this.fences = this.fences.filter(({ depth }) => depth <= kept.length)
    const open = this.fences.at(-1)?.fence
    const isClosing = open && /^ *(`+|~+) *$/.exec(rest)?.[1]?.startsWith(open.marks)
    const read =
      open && (isClosing || !MARKDOWN_FENCE.test(open.info))
        ? { containers: kept, content: rest.trimStart(), fence: open, isCode: true }
        : this.readBlocks(from, typed, kept, rest)
    if (isClosing) {
      open.to = to
      this.fences.pop()
      this.inParagraph = false
    }
    this.containers = read.containers
    if (typed.trim() !== '') for (const container of read.containers) container.to = to
    return { ...line, ...read }
  }

  private continueContainers(typed: string): { kept: Container[]; rest: string } {
    let rest = typed
    const ended = this.containers.findIndex(({ kind, indent }) => {
      const [marks] = (kind === 'quote' ? /^ *> ?/ : /^ */).exec(rest) ?? []
      if (marks === undefined || (marks.length < indent && marks !== rest)) return true
      rest = rest.slice(kind === 'quote' ? marks.length : indent)
      return false
    })
    return { kept: ended < 0 ? this.containers : this.containers.slice(0, ended), rest }
  }

  private readBlocks(
    from: number,
    typed: string,
    kept: Container[],
    after: string,
  ): Pick<BlockLine, 'containers' | 'content'> & Partial<BlockLine> {
    const wasInParagraph = this.inParagraph
    this.inParagraph = false
    if (!wasInParagraph && /^ {4,}\S/.test(after)) {
      return { containers: kept, content: after.trimStart(), isCode: true }
    }
    let [containers, rest] = [kept, after]
    for (let found; (found = OPENER.exec(rest.trimStart()));) {
      const { 0: mark, groups: { label, box } = {} } = found
      const words = box === undefined ? rest.trimStart().slice(mark.length).trimStart() : ''
      const kind = mark === '>' ? 'quote' : label ? 'footnote' : box ? 'box' : 'item'
      const hanging = rest.length - words.length + (words === '' ? 1 : 0)
      const indent = kind === 'quote' ? 0 : kind === 'item' ? hanging : 4
      const at = from + offsetOfEnding(typed, rest.trimStart())
      containers = [...containers, { kind, indent, from: at, to: at, name: label ?? box ?? '' }]
      rest = words
    }
    const content = rest.trimStart()
    const [, marks, info = ''] = FENCE.exec(content) ?? []
    if (marks) {
      const fence = { marks, info: info.trim(), from: from + offsetOfEnding(typed, content) }
      this.fences.push({ fence, depth: containers.length })
      return { containers, content, fence, isCode: true }
    }
    this.inParagraph = !NO_PARAGRAPH.test(content)
    const continuesParagraph =
      wasInParagraph && this.inParagraph && containers === kept && !BLOCK_TAG.test(content)
    // A paragraph goes on in its containers even on a line that lacks their marks.
    const held = continuesParagraph ? this.containers : containers
    return { containers: held, content, continuesParagraph, fence: this.fences.at(-1)?.fence }
  }
}

/** All but those that were cut. */
export function linesIn(text: string): BlockLine[] {
  const reader = new LineReader(text)
  const lines = [reader.read(0)]
  for (let last = lines[0]; last && last.to < text.length; last = lines.at(-1)) {
    lines.push(reader.read(last.to + 1))
  }
  return lines.filter(({ from }) => text[from] !== CUT_LINE)
}

/** The offset at which a line's content starts. */
export function contentStart(text: string, { from, to, content }: BlockLine): number {
  return from + offsetOfEnding(text.slice(from, to), content)
}

/** Where `ending` starts in a line, given that its tabs have become four spaces each. */
function offsetOfEnding(typed: string, ending: string): number {
  let [at, width] = [typed.length, 0]
  while (at > 0 && width < ending.length) width += typed[--at] === '\t' ? 4 : 1
  return at
}

/** Gives a function that says whether an offset of the text is in a block of code. */
export function codeLineTest(text: string): (offset: number) => boolean {
  const isCode = new Uint8Array(text.length)
  for (const line of linesIn(text)) if (line.isCode) isCode.fill(1, line.from, line.to)
  return (offset) => isCode[offset] === 1
}
