import type { Emphasis, Heading, Link, Node, Text } from 'mdast'
import { IMAGE_FILE } from '../paths'
import type { SyntaxPattern } from './pattern-syntax'

/** A line that lays out another tool's page. `opens` holds the classes of a `{{` block. */
export interface LayoutLine extends Node {
  type: 'layoutLine'
  opens?: string[]
  closes?: boolean
}

declare module 'mdast' {
  interface RootContentMap {
    layoutLine: LayoutLine
  }
  interface BlockContentMap {
    layoutLine: LayoutLine
  }
}

const text = (value: string): Text => ({ type: 'text', value })
const nothing = (): Text => text('')
const layout = (): LayoutLine => ({ type: 'layoutLine' })

function anchor(id = ''): Emphasis {
  return { type: 'emphasis', children: [], data: { hName: 'span', hProperties: { id } } }
}

function noteBracket(mark: string): Emphasis {
  const data = { hName: 'span', hProperties: { dataNoteBracket: '' } }
  return { type: 'emphasis', children: [text(mark)], data }
}

function line(
  starts: string,
  match: RegExp,
  toNode: SyntaxPattern['toNode'] = layout,
): SyntaxPattern {
  const wholeLine = new RegExp(`(?:${match.source})[ \\t]*(?![^\\n])`, 'y')
  return { level: 'flow', starts, match: wholeLine, toNode }
}

function inline(
  starts: string,
  match: RegExp,
  toNode: SyntaxPattern['toNode'] = nothing,
): SyntaxPattern {
  return { level: 'text', starts, match: new RegExp(match.source, 'y'), toNode }
}

/** Homebrewery's list of classes and styles, as in `pen,color:red,font:"Old Times"`. */
const STYLES = /(?:[\w#.,:;%()=/-]|"[^"\n]{0,200}"){1,500}/.source
/** `{{name}}` is left alone, because other books use it for a blank to fill in. */
const SPAN_OPENER = `\\{\\{(?!\\w+\\}\\})${STYLES}(?: |(?=\\}\\}))`

const OBSIDIAN = [
  inline('[!', /(!?)\[\[([^[\]\n|]+?)(?:\\?\|([^[\]\n]*))?\]\](?!\()/, (found) => {
    const [, embed, written = '', label] = found
    const target = written.trim()
    const hProperties = { dataWiki: target, ...(embed && { dataEmbed: '' }) }
    if (embed && IMAGE_FILE.test(target)) {
      const alt = /^[\dx]*$/.test(label ?? '') ? '' : label
      const [width] = /^\d+(?=(?:x\d+)?$)/.exec(label ?? '') ?? []
      const sized = { dataWiki: target, ...(width && { width: Number(width) }) }
      return { type: 'image', url: '', alt, data: { hProperties: sized } }
    }
    const shown = label?.trim() || target.replace(/^#/, '').replace(/(?<=\S)#\^?(?=\S)/g, ' › ')
    return { type: 'link', url: '', children: [text(shown)], data: { hProperties } }
  }),
  inline('^', /(?<=^|\s)(\^[a-zA-Z\d][a-zA-Z\d-]{2,})(?![^\n])/, ([, id]) => anchor(id)),
  // A footnote typed in its place stays there, in brackets.
  inline('^', /\^\[(?=[^[\]\n]{1,2000}\](?![([]))/, () => noteBracket(' (')),
  inline(']', /\](?<=\^\[[^[\]\n]{1,2000}\])(?![([])/, () => noteBracket(')')),
  inline('=', /(?<![\w=])==([^\s=](?:[^=\n*`[]{0,500}[^\s=])?)==(?![\w=])/, ([, words = '']) => ({
    type: 'emphasis',
    children: [text(words)],
    data: { hName: 'mark' },
  })),
]

const JEKYLL = [
  inline('[', /\[([^[\]\n]+)\]\((\{[{%][^()\n]{0,500})\)/, ([, label = '', address = '']) =>
    liquidLink(label, address),
  ),
  inline('{', /\{:? ?#([^\s{}]{1,200}) ?\}/, ([, id]) => anchor(id)),
  line('{', /\{:[^{}\n]*\}|\{%[^{}\n]*%\}/),
  inline('{', /\{:[^{}\n]*\}|\{%[^{}\n]*%\}/),
  line('[T', /\[TOC\]|\[\[_TOC_\]\]|TOC(?=[ \t]*\n[ \t]*\{:toc\})/),
]

const HOMEBREWERY = [
  line('\\', /\\(?:page|column)(?:break)?(?:[nN]um)?(?: ?\{[^\n]*\})?/),
  line('=@', /(?<=^|\n\n)[=@]={5}/),
  line(':', /:+/),
  line('{', /\{\{(?:(?:front|inside|part|back)Cover|(?:skip|reset)Counting)\}\}/),
  // A line of the brew's own contents, whose page numbers mean nothing here.
  line('#[', /(?:#{1,6} )?\[\{\{ [^{}\n]*\}\}\{\{ \d+\}\}\]\(#p\d+\)/),
  line('{', new RegExp(`\\{\\{(${STYLES})?`), ([, styles = '']) => ({
    ...layout(),
    opens: styles.split(','),
  })),
  line('}', /\}\}/, () => ({ ...layout(), closes: true })),
  line('{', new RegExp(`\\{(?=[a-z-]+:\\S)${STYLES}\\}`)),
  inline('{', /\{\{(?:pageNumber|footnote)\b[^{}\n]*\}\}/),
  inline('{', new RegExp(`${SPAN_OPENER}(?=[^\\n]{0,2000}?\\}\\})`)),
  inline('}', new RegExp(`\\}\\}(?<=${SPAN_OPENER}[^\\n]{0,2000}?\\}\\})`)),
  inline('{', new RegExp(`(?<=[)*_}] ?)\\{(?=[a-z-]+:\\S)${STYLES}\\}`)),
  inline(':', /::(?<=\*\* {0,40}::) */),
  // The older renderer takes `##Name` for a heading. One `#` is left to be a tag or a number.
  line('#', /(#{2,6})(?![#\s])>?([^\n]+)/, ([, marks = '', title = '']) => ({
    type: 'heading',
    depth: marks.length as Heading['depth'],
    children: [text(title.replace(/<[^<>]*>|[*#]/g, '').trim())],
  })),
]

/** What other Markdown tools add, and what each becomes in a book. Earlier patterns win. */
export const DIALECTS: SyntaxPattern[] = [...JEKYLL, ...OBSIDIAN, ...HOMEBREWERY]

/** `{% link rules.md %}`, `{{ site.baseurl }}/rules` and `{{ '/rules' | relative_url }}`. */
function liquidLink(label: string, address: string): Link {
  const url = address
    .replace(/\{%\s*link\s+(\S+?)\s*%\}/, '/$1')
    .replace(/\{\{\s*(?:["']([^"']*)["'])?[^{}]*\}\}/g, '$1')
    .replace(/^\/+/, '/')
  return { type: 'link', url, children: [text(label)] }
}
