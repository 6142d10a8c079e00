import { parseInlineValue } from '../../book/inline-value'
import type { Book, SourceFile } from '../../book/model'
import type { Position } from '../../common/diagnostic'
import { foldName } from '../../common/names'
import type { Written } from '../../syntax/ast'
import { type RulesToken, tokensIn } from '../../syntax/line-tokens'

/** Offsets count in the text with LF line ends and no byte-order mark. */
export interface TextChange {
  file: string
  from: number
  to: number
  insert: string
}

export interface BookLine {
  file: string
  /** From 1. */
  number: number
  /** Where it starts in its file. */
  from: number
  text: string
  isRules: boolean
}

/** The text of a book's own files, by line, for whatever points into it or changes it. */
export class BookText {
  private readonly lines = new Map<string, BookLine[]>()

  constructor(
    readonly files: SourceFile[],
    private readonly book: Book,
  ) {}

  linesOf(file: string): BookLine[] {
    const known = this.lines.get(file)
    if (known) return known
    const blocks = this.book.rulesBlocks
      .filter((block) => block.file === file)
      .map(({ line, text }) => ({ first: line, last: line + text.split('\n').length - 1 }))
    let next = 0
    const lines = (this.files.find(({ path }) => path === file)?.text.split('\n') ?? []).map(
      (text, index) => {
        const [from, number] = [next, index + 1]
        next += text.length + 1
        return {
          file,
          number,
          from,
          text,
          isRules: blocks.some(({ first, last }) => first <= number && number <= last),
        }
      },
    )
    this.lines.set(file, lines)
    return lines
  }

  lineAt({ file, line }: Pick<Position, 'file' | 'line'>): BookLine | undefined {
    return this.linesOf(file)[line - 1]
  }

  /** The token that a compiled name came from. Columns inside the prose are only near. */
  tokenOf({ text, at }: Written): RulesToken | undefined {
    const line = this.lineAt(at)
    const apart = ({ from }: RulesToken): number =>
      Math.abs(from - (line?.from ?? 0) - at.column + 1)
    return (line ? rulesTokens(line) : [])
      .filter((token) => foldName(unquoted(token)) === foldName(text))
      .sort((a, b) => apart(a) - apart(b))[0]
  }
}

/** The tokens of a line of rules, or of the inline values in a line of prose. Offsets are the file's. */
export function rulesTokens({
  text,
  from,
  isRules,
}: Pick<BookLine, 'text' | 'from' | 'isRules'>): RulesToken[] {
  if (isRules) return tokensIn(text, from)
  return [...text.matchAll(/`([^`]+)`/g)].flatMap(({ 1: code = '', index }) =>
    parseInlineValue(code) ? tokensIn(code, from + index + 1) : [],
  )
}

export function unquoted({ kind, text }: RulesToken): string {
  return kind === 'text' ? text.replace(/^["“]|["”]$/g, '') : text
}

/** Replaces part of a line. `from` and `to` count from the line's start. */
export function changeInLine(line: BookLine, from: number, to: number, insert: string): TextChange {
  return { file: line.file, from: line.from + from, to: line.from + to, insert }
}

/** The files after changes that do not overlap. */
export function withChanges(files: SourceFile[], changes: TextChange[]): SourceFile[] {
  return files.map(({ path, text }) => ({
    path,
    text: changes
      .filter(({ file }) => file === path)
      .sort((a, b) => b.from - a.from || b.to - a.to)
      .reduce(
        (changed, { from, to, insert }) => changed.slice(0, from) + insert + changed.slice(to),
        text,
      ),
  }))
}
