import type { Heading, PhrasingContent } from 'mdast'
import type { CoverKind } from '../../model'
import { asksForWidePage, blockProperties, readAttributes, type Attributes } from '../attributes'
import { inlineTag, layoutLine, words, type BlockOpening } from '../nodes'
import type { SyntaxPattern } from '../pattern-syntax'
import { given, inline, inlineSign, leftAsTyped, line, namedIcon, surrounded } from './patterns'

/** The classes that are boxes on the page. The others only arrange their content. */
const BOX_KINDS = new Map([
  ['monster', 'monster'],
  ['note', 'note'],
  ['descriptive', 'descriptive'],
  ['quote', 'quote'],
  ['artist', 'credit'],
])

/** A list of classes and styles, as in `pen,color:red,font:"Old Times"`. */
const STYLES = /(?:[\w#.,:;%()=/+*-]|"[^"\n]{0,200}"){1,500}/.source
const HAS_STYLE = `(?=(?:[\\w-]+,)*[a-z-]+:\\S|wide\\})`

/** What the classes of a `{{` block or a `div` make of it. */
export function brewOpening(family: string, attributes: Attributes): BlockOpening {
  const { classes, id } = attributes
  const kind = classes.map((name) => BOX_KINDS.get(name)).find(Boolean)
  const isFooter = classes.some((name) => /^(?:footnote|pageNumber)$/.test(name))
  const furniture = classes.includes('toc') ? 'contents' : isFooter ? 'footer' : undefined
  return { family, kind, id, furniture, isWide: asksForWidePage(attributes) }
}

/** Marks that mean nothing else, and so are read in any book. */
export const HOMEBREWERY: SyntaxPattern[] = [
  line(
    '\\',
    /\\(?:(column)|page|newpage|clearpage)(?:break)?(?:[nN]um)?(?: ?\{[^\n]*\})?/,
    (found) => layoutLine(found[1] ? { breaks: 'column' } : { breaks: 'page', closes: 'page' }),
  ),
  line('=@', /(?<=^|\n\n)[=@]={5}/),
  line(':', /:+/),
  line('{', /\{\{(front|inside|part|back)Cover\}\}/, ([, cover]) =>
    layoutLine({ opens: { family: 'page', cover: cover as CoverKind } }),
  ),
  line('{', /\{\{(?:skip|reset)Counting\}\}/),
  // A line of the brew's own contents, whose page numbers mean nothing here.
  ...given(/\[\{\{/, line('#[', /(?:#{1,6} )?\[\{\{ [^{}\n]*\}\}\{\{ \d+\}\}\]\(#p\d+\)/)),
  line('{', new RegExp(`\\{\\{(${STYLES})?`), ([, styles = '']) =>
    layoutLine({ opens: brewOpening('{{', readAttributes(styles)) }),
  ),
  line('}', /\}\}/, () => layoutLine({ closes: '{{' })),
  blockStyles(HAS_STYLE),
  inline('{', /\{\{(?:pageNumber|footnote|logo|watermark)\b[^{}\n]*\}\}/),
  inline('{', /\{\{(?:(?:ei|gi|df|fa[srb]?)[_,])(?:fa-)?([\w-]+)[^{}\s]* *\}\}/, ([, name = '']) =>
    namedIcon(name),
  ),
  // `{{name}}` is left alone, because other books use it for a blank to fill in.
  spanOpener(`(?!\\w+\\}\\})(${STYLES})`),
  inline('}', /\}\}/, ([typed]) => inlineSign(typed, { pair: { name: '{{', closes: true } })),
  spanStyles(HAS_STYLE),
  ...given(
    /:(?:ei|gi|df|fa[srb]?)_/,
    inline(':', /:(?:ei|gi|df|fa[srb]?)_(\w+):/, ([, name = '']) => namedIcon(name)),
  ),
  ...given(/::/, termEnd(/(?<=\*\*)::|(?<= )::(?=\s|$)/)),
  // The older renderer takes `##Name` for a heading. One `#` is left to be a tag or a number.
  line('#', /(#{2,6})(?![#\s])>?([^\n]+)/, ([, marks = '', title = '']) => ({
    type: 'heading',
    depth: marks.length as Heading['depth'],
    children: [words(title.replace(/<[^<>]*>|[*#]/g, '').trim())],
  })),
]

/** Marks that other books use for other things. */
export const IN_BREWS_ONLY: SyntaxPattern[] = [
  blockStyles('(?=[a-z#])'),
  spanStyles('(?=[a-z#])'),
  spanOpener(`(${STYLES})?`),
  surrounded('^', /\^\^/, 'sub'),
  surrounded('^', /\^(?![|[])/, 'sup'),
  termEnd(/(?<!:)::(?!:)/),
  inline(':', /:(>+)/, ([, spaces = '']) => words('\u00a0'.repeat(spaces.length))),
  inline(':-', /(?<=^|\n)(?::-:|:-|-:) /),
  // CommonMark takes an address without quotes for text.
  inline('<', /<img [^<>\n]*>/, ([value]) => ({ type: 'html', value })),
  leftAsTyped('$', /\$\[[^[\]\n]+\]/, 'variable'),
]

function blockStyles(condition: string): SyntaxPattern {
  return line('{', new RegExp(`\\{${condition}(${STYLES})\\}`), ([, styles = '']) =>
    layoutLine({ properties: blockProperties(readAttributes(styles)) }),
  )
}

function spanStyles(condition: string): SyntaxPattern {
  const match = new RegExp(`(?<=[)\\]*_}:\`] ?)\\{${condition}(${STYLES})\\}`)
  return inline('{', match, ([, attributes]) => inlineSign('', { attributes }))
}

function spanOpener(styles: string): SyntaxPattern {
  return inline('{', new RegExp(`\\{\\{${styles}(?: +|(?=\\}\\}))`), ([typed, named = '']) => {
    const { id } = readAttributes(named)
    const wrap = (children: PhrasingContent[]): PhrasingContent[] =>
      id ? [inlineTag('span', children, { id })] : children
    return inlineSign(typed, { pair: { name: '{{', wrap } })
  })
}

function termEnd(match: RegExp): SyntaxPattern {
  return inline(':', match, ([typed]) => inlineSign(typed, { endsTerm: true }))
}
