import {
  NodeType,
  Parser,
  Tree,
  type Input,
  type PartialParse,
  type TreeFragment,
} from '@lezer/common'

/** A line that starts like this after an empty one ends every list, quote and paragraph above it. */
const FRESH_START = /\n\n(?=[\p{L}#])/u
const PIECE_LENGTH = 2000
/** With a name, a walk of the tree steps over a piece. Without one it would visit each block. */
const PIECE = NodeType.define({ id: 0, name: 'Piece' })

/**
 * Parses Markdown a few blocks at a time, and after an edit only the piece that it touched. The
 * plain parser visits every block of the file at each key, which takes a frame in a large book.
 */
export class PiecewiseParser extends Parser {
  constructor(private readonly markdown: Parser) {
    super()
  }

  createParse(input: Input, fragments: readonly TreeFragment[]): PartialParse {
    return new PiecewiseParse(this.markdown, input, untouchedPieces(fragments))
  }
}

class PiecewiseParse implements PartialParse {
  stoppedAt: number | null = null
  private readonly pieces: Tree[] = []
  private readonly starts: number[] = []
  private start = 0
  private current?: { parse: PartialParse; end: number }

  constructor(
    private readonly markdown: Parser,
    private readonly input: Input,
    private readonly untouched: Map<number, Tree>,
  ) {}

  get parsedPos(): number {
    return this.current?.parse.parsedPos ?? this.start
  }

  stopAt(position: number): void {
    this.stoppedAt = position
    this.current?.parse.stopAt(position)
  }

  advance(): Tree | null {
    if (this.current) this.carryOn(this.current)
    else if (this.start >= Math.min(this.input.length, this.stoppedAt ?? Infinity)) {
      return new Tree(this.markdown.parse('').type, this.pieces, this.starts, this.start)
    } else {
      const piece = this.untouched.get(this.start)
      if (piece) this.add(piece)
      else this.begin(this.nextEnd())
    }
    return null
  }

  private add(piece: Tree): void {
    this.pieces.push(piece)
    this.starts.push(this.start)
    this.start += piece.length
  }

  private begin(end: number): void {
    const parse = this.markdown.startParse(this.input, [], [{ from: this.start, to: end }])
    if (this.stoppedAt !== null && this.stoppedAt < end) parse.stopAt(this.stoppedAt)
    this.current = { parse, end }
  }

  private carryOn({ parse, end }: { parse: PartialParse; end: number }): void {
    const tree = parse.advance()
    if (!tree) return
    this.current = undefined
    const length = end - this.start
    const isCutShort = (this.stoppedAt ?? Infinity) < end
    // Only a fence or a comment that is still open takes in the empty line before the next piece.
    const isOpen = (tree.topNode.lastChild?.to ?? 0) > length - 2 && end < this.input.length
    if (isOpen && !isCutShort) return this.begin(this.freshStartAfter(end + length))
    const covered = isCutShort ? Math.max(1, Math.min(length, tree.length)) : length
    this.add(new Tree(PIECE, tree.children, tree.positions, covered))
    if (isCutShort) this.stoppedAt = Math.min(this.stoppedAt ?? Infinity, this.start)
  }

  /** Ends early where a piece can be used again, so that the pieces fall back into step. */
  private nextEnd(): number {
    const end = this.freshStartAfter(this.start + PIECE_LENGTH)
    const fits = (at: number): boolean =>
      at > this.start + 1 && at < end && FRESH_START.test(this.input.read(at - 2, at + 1))
    return [...this.untouched.keys()].find(fits) ?? end
  }

  private freshStartAfter(from: number): number {
    const { length } = this.input
    for (let at = from; at < length; at += PIECE_LENGTH) {
      const found = this.input.read(at, Math.min(length, at + PIECE_LENGTH + 2)).search(FRESH_START)
      if (found >= 0) return at + found + 2
    }
    return length
  }
}

/** By where they now start. A piece counts only if the character that ended it is also as it was. */
function untouchedPieces(fragments: readonly TreeFragment[]): Map<number, Tree> {
  const found = new Map<number, Tree>()
  for (const { tree, offset, from, to } of fragments) {
    tree.children.forEach((piece, index) => {
      const start = (tree.positions[index] ?? 0) - offset
      if (start >= from && start + piece.length < to) found.set(start, piece as Tree)
    })
  }
  return found
}
