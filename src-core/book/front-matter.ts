import { isMap, isScalar, isSeq, LineCounter, parseDocument } from 'yaml'
import { diagnostic, type Diagnostic, type Position } from '../common/diagnostic'
import type { SourceFile } from './model'
import { countLineEnds, plainLines } from './plain-lines'

export interface SettingValue extends Position {
  text: string
}

/** One `name: value` line, placed at its name. Values stay as typed, so `1.10` is not a number. */
export interface Setting extends Position {
  /** The one value, or a list's items. */
  values: SettingValue[]
  shape: 'text' | 'list' | 'other'
  /** What follows a `#` that stands in place of the value, which YAML takes for a comment. */
  comment?: string
}

/** A Markdown file with `\n` line ends, taken apart from its front matter. */
export interface Page {
  path: string
  settings: Map<string, Setting>
  /** The front matter as it was typed. */
  header: string
  body: string
  /** How many lines stand above the body. */
  offset: number
  diagnostics: Diagnostic[]
}

const FRONT_MATTER = /^(\s*---[ \t]*\n)((?:[^\n]*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/
/** Tells front matter from prose between two rules. */
const OPENS_WITH_SETTING =
  /^(?:[ \t]*(?:#[^\n]*)?\n)*(?:[ \t]*["']?[\p{L}\w-]+(?: [\w-]+)?["']? ?:|$)/u
/** Homebrewery saves a brew's settings and styles in fences at its top. */
const BREW_HEADER = /^(?:```(?:metadata|css)\n(?:[^\n]*\n)*?```\n+){1,2}/

export function readPage({ path, text: saved }: SourceFile): Page {
  const text = plainLines(saved)
  const page: Page = {
    path,
    settings: new Map(),
    header: '',
    body: text,
    offset: 0,
    diagnostics: [],
  }
  const [whole, opener = '', yaml = ''] = FRONT_MATTER.exec(text) ?? []
  let header = ''
  if (whole !== undefined && OPENS_WITH_SETTING.test(yaml)) {
    header = whole
    readSettings(yaml, countLineEnds(opener), page)
  } else if (/^---[ \t]*\n\w+:/.test(text)) {
    const message = 'The front matter is never closed. End it with a line of three dashes.'
    const place = { file: path, line: 1, column: 1 }
    page.diagnostics.push(diagnostic('warning', 'bad-front-matter', message, place))
  } else if (text.startsWith('```') && /^(?:\\page|\{\{)/m.test(text)) {
    header = BREW_HEADER.exec(text)?.[0] ?? ''
    const title = /^title: .*\n/m.exec(header)
    if (title) readSettings(title[0], countLineEnds(header.slice(0, title.index)), page)
  }
  // The parser would skip a byte-order mark without counting it, and misplace all that follows.
  const body = text.slice(header.length).replace(/^\ufeff+/, '')
  return { ...page, header, body, offset: countLineEnds(header) }
}

/** The texts that a page gives for a setting: one, several or none. */
export function settingTexts(page: Page, name: string): string[] {
  return page.settings.get(name)?.values.map(({ text }) => text) ?? []
}

function readSettings(yaml: string, linesAbove: number, page: Page): void {
  const lineCounter = new LineCounter()
  const options = { schema: 'failsafe', lineCounter, prettyErrors: false }
  const { contents, errors } = parseDocument(yaml, options)
  const at = (offset = 0): Position => {
    const { line, col } = lineCounter.linePos(Math.min(offset, yaml.length - 1))
    return { file: page.path, line: line + linesAbove, column: col }
  }
  const [error] = errors
  if (error) {
    const message = `The front matter cannot be read here (${error.message}). Write one "name: value" on each line, with quotes around a value that has a colon.`
    page.diagnostics.push(diagnostic('warning', 'bad-front-matter', message, at(error.pos[0])))
  }
  if (!isMap(contents)) return
  for (const { key, value } of contents.items) {
    if (!isScalar(key)) continue
    const items: unknown[] = isSeq(value) ? value.items : [value]
    const scalars = items.filter(isScalar)
    const values = scalars
      .map((item) => ({ text: String(item.value ?? '').trim(), ...at(item.range?.[0]) }))
      .filter(({ text }) => text !== '')
    const shape = scalars.length < items.length ? 'other' : isSeq(value) ? 'list' : 'text'
    const comment = /[ \t]*:[ \t]+#(.*)/y.exec(yaml.slice(key.range[1]))?.[1]
    const setting: Setting = { ...at(key.range[0]), values, shape, comment }
    page.settings.set(String(key.value).toLowerCase(), setting)
  }
}
