import type { PhrasingContent } from 'mdast'
import { DATAVIEW_QUERY } from '../../inline-value'
import { IMAGE_FILE } from '../../paths'
import { readPictureLabel } from '../attributes'
import { inlineTag, layoutLine, words } from '../nodes'
import type { SyntaxPattern } from '../pattern-syntax'
import { markedUnshown } from '../unshown'
import { given, inline, inlineSign, leftAsTyped, line, surrounded } from './patterns'

const WIKILINK =
  /(!?)\[\[((?:[^[\]\n|]|\[[^[\]\n|]*\])+?)(?:\\?\|((?:[^[\]\n]|\[[^[\]\n]*\])*))?\]\](?!\((?:[^\s()]*[./#][^\s()]+)\))/
const ATTACHMENT =
  /\.(?:pdf|canvas|base|excalidraw|mp3|wav|m4a|ogg|flac|3gp|mp4|webm|ogv|mov|mkv|bmp)(?:#.*)?$/i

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
        pair: { name: 'footnote', wrap: (note) => [words(' ('), ...note, words(')')] },
      }),
    ),
    inline(']', /\](?<=\^\[(?:[^[\]\n]|\[\[[^[\]\n]*\]\]){1,2000}\])(?![([])/, ([typed]) =>
      inlineSign(typed, { pair: { name: 'footnote', closes: true } }),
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
    leftAsTyped('$', /\$\$(?=[^$]{0,2000}[\\=^])[^$]{1,2000}\$\$/, 'formula'),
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
  if (ATTACHMENT.test(target) || IMAGE_FILE.test(picture)) {
    return markedUnshown(inlineTag('span', [words(shown)]), 'attachment')
  }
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
