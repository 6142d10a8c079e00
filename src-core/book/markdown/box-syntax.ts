import type { Blockquote } from 'mdast'
import type { Code, Construct, Effects, Point, State, TokenizeContext } from 'micromark-util-types'
import type { Plugin } from 'unified'
import { DEFINITION_MARK, FENCE_SETTING, INDENTED_BOX, MARKDOWN_FENCE } from '../box-marks'
import { LIMITS } from '../limits'
import { isGmName } from '../secrets/gm-names'
import { readAttributes } from './attributes'
import { DEFINITION } from './definition-lists'
import { NestingError } from './nesting'

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    box: 'box'
    boxMark: 'boxMark'
    boxTitle: 'boxTitle'
  }
  interface ContainerState {
    box?: OpenBox
    boxStart?: number
  }
}

interface OpenBox {
  kind: string
  title?: string
  /** How far its lines are indented, if it has no fence. */
  indent?: number
  /** The marks that close it. */
  fence?: string
  /** Whether the lines so far have all been settings. */
  takesSettings?: boolean
  isClosed?: boolean
}

const INDENT = 4
const DEFINITION_KIND = ':'
const OPENS_DEFINITION = new RegExp(`^${DEFINITION_MARK.source} +`)
const OPENS_INDENTED = new RegExp(`^${INDENTED_BOX.source}`, 'u')

/** Boxes that hold their lines as a quote does: fenced admonitions, MkDocs' indented ones, and definitions. */
export const remarkBoxes: Plugin<[string]> = function (source) {
  const kinds = new Map<number, string>()
  const restOfLine = (context: TokenizeContext): string => {
    const { offset } = context.now()
    const end = source.indexOf('\n', offset)
    return source.slice(offset, end < 0 ? undefined : end)
  }

  // The parser's work on a line grows with the boxes round it, so deep ones are refused at once.
  const onLine = { line: 0, boxes: new Set<number>() }
  function countBox({ line }: Point, start: number): void {
    if (line !== onLine.line) Object.assign(onLine, { line, boxes: new Set() })
    if (onLine.boxes.add(start).size > LIMITS.nesting) throw new NestingError(line)
  }

  const construct: Construct = {
    tokenize(effects, ok, nok) {
      const typed = restOfLine(this)
      const box = fencedBox(typed) ?? indentedBox(typed) ?? definition(typed)
      if (!box || !this.containerState) return nok
      Object.assign(this.containerState, { box, boxStart: this.now().offset })
      countBox(this.now(), this.now().offset)
      kinds.set(this.now().offset, box.kind)
      return (code) => {
        effects.enter('box', { _container: true })
        const marks = box.kind === DEFINITION_KIND ? typed.slice(0, box.indent) : typed
        return takeLine(this, effects, marks, box.title, ok)(code)
      }
    },
    continuation: {
      tokenize(effects, ok, nok) {
        const box = this.containerState?.box
        const typed = restOfLine(this)
        if (!box || box.isClosed) return nok
        countBox(this.now(), this.containerState?.boxStart ?? 0)
        if (typed.trim() === '') box.takesSettings = false
        if (!box.fence)
          return takeIndent(effects, typed.trim() === '' ? 0 : (box.indent ?? INDENT), ok, nok)
        const [, name, value] = (box.takesSettings && FENCE_SETTING.exec(typed.trim())) || []
        box.takesSettings = name !== undefined
        box.isClosed = /^\s*(`+|~+)\s*$/.exec(typed)?.[1]?.startsWith(box.fence)
        if (!box.isClosed && name === undefined) return ok
        return takeLine(this, effects, typed, name?.toLowerCase() === 'title' ? value : '', ok)
      },
    },
    exit: (effects) => void effects.exit('box'),
  }

  const data = this.data()
  const starts = [...'`~!?=:'].map((mark) => [mark.charCodeAt(0), construct])
  data.micromarkExtensions?.push({ document: Object.fromEntries(starts) })
  data.fromMarkdownExtensions?.push({
    enter: {
      box(token) {
        const dataBox = kinds.get(token.start.offset)
        const data =
          dataBox === DEFINITION_KIND ? { hName: DEFINITION } : { hProperties: { dataBox } }
        const quote: Blockquote = { type: 'blockquote', children: [], data }
        this.enter(quote, token)
      },
      boxTitle(token) {
        this.enter({ type: 'heading', depth: 6, children: [] }, token)
      },
    },
    exit: {
      box(token) {
        this.exit(token)
      },
      boxTitle(token) {
        this.exit(token)
      },
    },
  })
}

function fencedBox(typed: string): OpenBox | undefined {
  const [, fence, info = ''] = /^(`{3,}(?!.*`)|~{3,})\s*(.*)/.exec(typed) ?? []
  const [, name = '', rest = ''] = /^\{?\.?(?:ad-)?([^\s}]*)\}?\s*(.*)/i.exec(info) ?? []
  if (!fence || !(MARKDOWN_FENCE.test(info) || isGmName(name))) return undefined
  if (name !== 'admonish') {
    const kind = name === 'admonition' ? 'note' : name
    return { kind, title: rest.trim(), fence, takesSettings: /^ad-/i.test(info) }
  }
  const { classes, settings } = readAttributes(rest)
  const title = settings.get('title') ?? /(?<!=)"([^"=]+)"/.exec(rest)?.[1]
  return { kind: (!rest.startsWith('"') && classes[0]) || 'note', title, fence }
}

function indentedBox(typed: string): OpenBox | undefined {
  const named = OPENS_INDENTED.exec(typed)?.groups?.box?.trim()
  if (named === undefined) return undefined
  const [, names = '', quoted] = /^([^"'“]*)(?:.(.*?)["'”]?)?$/.exec(named) ?? []
  const [kind = '', ...others] = names.trim().split(' ')
  if (isGmName(names)) return { kind: 'gm', title: quoted }
  // Further words are classes to MkDocs, but with capitals they were meant as a title.
  const unquoted = /^\p{Lu}/u.test(others[0] ?? '') ? others.join(' ') : undefined
  return { kind: kind || 'tab', title: quoted ?? unquoted }
}

function definition(typed: string): OpenBox | undefined {
  const [marks] = OPENS_DEFINITION.exec(typed) ?? []
  return marks === undefined ? undefined : { kind: DEFINITION_KIND, indent: marks.length }
}

/** Takes the rest of a line as the box's own marks, but leaves its title to be read as Markdown. */
function takeLine(
  context: TokenizeContext,
  effects: Effects,
  typed: string,
  title: string | undefined,
  ok: State,
): State {
  const start = context.now().offset
  const titleAt = start + (title ? typed.lastIndexOf(title) : typed.length)
  const upTo = (end: number, isTitle: boolean, next: State): State => {
    const inside: State = (code) => {
      if (context.now().offset < end && code !== null) {
        effects.consume(code)
        return inside
      }
      if (isTitle) effects.exit('chunkText')
      effects.exit(isTitle ? 'boxTitle' : 'boxMark')
      return next(code)
    }
    return (code) => {
      if (context.now().offset >= end) return next(code)
      effects.enter(isTitle ? 'boxTitle' : 'boxMark')
      if (isTitle) effects.enter('chunkText', { contentType: 'text' })
      return inside(code)
    }
  }
  const closing = upTo(start + typed.length, false, ok)
  return upTo(titleAt, false, upTo(titleAt + (title?.length ?? 0), true, closing))
}

/** The parser gives a tab as its own code and then one filler for each further column. */
function takeIndent(effects: Effects, columns: number, ok: State, nok: State): State {
  const isSpace = (code: Code): boolean => code === 32 || code === -1 || code === -2
  let taken = 0
  const step: State = (code) => {
    if (taken === columns) {
      if (taken > 0) effects.exit('linePrefix')
      return ok(code)
    }
    if (!isSpace(code)) return nok(code)
    if (taken++ === 0) effects.enter('linePrefix')
    effects.consume(code)
    return step
  }
  return step
}
