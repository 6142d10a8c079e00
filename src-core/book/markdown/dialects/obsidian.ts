import type { PhrasingContent } from 'mdast'
import { DATAVIEW_QUERY } from '../../inline-value'
import { IMAGE_FILE } from '../../paths'
import { readPictureLabel } from '../attributes'
import { inlineTag, layoutLine, words } from '../nodes'
import type { SyntaxPattern } from '../pattern-syntax'
import { given, inline, inlineSign, leftAsTyped, line, surrounded } from './patterns'

const WIKILINK =
  /(!?)\[\[((?:[^[\]\n|]|\[[^[\]\n|]*\])+?)(?:\\?\|((?:[^[\]\n]|\[[^[\]\n]*\])*))?\]\](?!\((?:[^\s()]*[./#][^\s()]+)\))/

/** Obsidian, with its Dice Roller, Dataview, Templater and Meta Bind plugins. */
export const OBSIDIAN: SyntaxPattern[] = [
  inline('[!', WIKILINK, ([, embed, target = '', label]) =>
    wikilink(target.trim(), label, !!embed),
  ),
  line('^', /\^[a-zA-Z\d][\w-]*/, ([id]) => layoutLine({ properties: { id: id.trim() } })),
  inline('^', /(?<=\s|\]\])(\^(?:[a-zA-Z][\w-]*|\d[\w-]{2,}))[ \t]*(?![^\n])/, ([, id]) =>
    inlineTag('span', [], { id }),
  ),
  // A footnote typed in its place stays there, in brackets.
  ...given(
    /\^\[/,
    inline('^', /\^\[(?=(?:[^[\]\n]|\[\[[^[\]\n]*\]\]){1,2000}\](?![([]))/, ([typed]) =>
      inlineSign(typed, {
        pair: {
          name: 'footnote',
          wrap: (note) => [
            inlineTag('span', [words(' ('), ...note, words(')')], { dataInlineNote: '' }),
          ],
        },
      }),
    ),
    inline(']', /\](?<=\^\[(?:[^[\]\n]|\[\[[^[\]\n]*\]\]){1,2000}\])(?![([])/, ([typed]) =>
      inlineSign(typed, { pair: { name: 'footnote', closes: true } }),
    ),
  ),
  // Fields are looked for once escapes are gone, so an escaped `::` is set apart from its words.
  ...given(
    /\\::/,
    inline('\\', /\\::/, () => inlineTag('span', [words('::')])),
  ),
  // Dataview shows a field in square brackets with its name, and one in round brackets without.
  ...given(
    /[[(][^\n:]{1,60}::/,
    inline('[(', /([[(])([\p{L}\p{N}_ -]{1,60}):: */u, ([typed, bracket, name]) => {
      const label: PhrasingContent[] = [
        { type: 'strong', children: [words(`${name}:`)] },
        words(' '),
      ]
      const wrap = (value: PhrasingContent[]): PhrasingContent[] =>
        bracket === '[' ? [...label, ...value] : value
      return inlineSign(typed, { pair: { name: bracket === '[' ? ']' : ')', wrap } })
    }),
    inline(
      '])',
      /[\])](?<=[[(][\p{L}\p{N}_ -]{1,60}::(?:[^[\]()\n]|\[\[[^\]\n]*\]\]|\([^()\n]*\)){0,500}.)/u,
      ([typed]) => inlineSign(typed, { pair: { name: typed, closes: true } }),
    ),
  ),
  ...given(/==/, surrounded('=', /(?<!=)==(?!=)(?!(?<=\w==)\w)/, 'mark')),
  ...given(
    /`dice/,
    inline('`', /`dice(?:[+-]|-mod)?: *([^`\n]+)`/, ([, formula = '']) => diceRoll(formula)),
  ),
  ...given(
    /`\$?=/,
    leftAsTyped(
      '`',
      new RegExp(`\`(?:\\$=|=(?=[^\`\\n]*(?:${DATAVIEW_QUERY.source})))[^\`\\n]+\``),
      'query',
    ),
  ),
  ...given(
    /`(?:[A-Z]+\[|encounter:)/,
    leftAsTyped('`', /`(?:(?:INPUT|VIEW|BUTTON)\[|encounter:)[^`\n]+`/, 'control'),
  ),
  ...given(/<%/, leftAsTyped('<', /<%[^\n]{1,500}?%>/, 'template')),
  ...given(
    /\$/,
    // Prices have dollar signs too, so only a TeX command makes a formula.
    leftAsTyped('$', /\$\$(?=[^$]{0,2000}[\\=^][^$]{0,2000}\$\$)(?:[^$\n]+\$\$)?/, 'formula'),
    leftAsTyped('$', /\$(?=[^$\n]{0,300}\\[a-z]{2})[^\s$][^$\n]{0,300}(?<! )\$(?!\d)/, 'formula'),
  ),
]

function wikilink(target: string, label: string | undefined, isEmbed: boolean): PhrasingContent {
  const picture = target.replace(/#[^#.]*$/, '')
  if (isEmbed && IMAGE_FILE.test(picture)) {
    const { alt, properties } = readPictureLabel(`|${label ?? ''}`)
    return {
      type: 'image',
      url: '',
      alt,
      data: { hProperties: { dataWiki: picture, ...properties } },
    }
  }
  const shown = label?.trim() || target.replace(/^#\^?/, '').replace(/(?<=\S)#\^?(?=\S)/g, ' › ')
  const dataEmbed = target.includes('#') ? 'passage' : 'page'
  const hProperties = { dataWiki: target, ...(isEmbed && { dataEmbed }) }
  return { type: 'link', url: '', children: [words(shown)], data: { hProperties } }
}

/** Dice become words, which roll as all dice do. A roll on a note or its table links there. */
function diceRoll(formula: string): PhrasingContent {
  const [, count = '', note] = /^([^[]*)\[\[([^\]|]+)[^\]]*\]\]/.exec(formula) ?? []
  if (note === undefined) return words(formula.replace(/\\?\|.*/, '').trim())
  const [page = '', block] = note.split(/#?\^/)
  const name = page.replace(/.*\//, '') || block
  const link = wikilink(block ? `${page}#^${block}` : page, name, false)
  const times = count.trim().replace(/d$/, '')
  return times === '' || times === '1' ? link : inlineTag('span', [words(`${times} × `), link])
}
