import { nameToEmoji } from 'gemoji'
import type { PhrasingContent } from 'mdast'
import { blockProperties, readAttributes } from '../attributes'
import { inlineTag, layoutLine, words } from '../nodes'
import type { SyntaxPattern } from '../pattern-syntax'
import { given, inline, inlineSign, leftAsTyped, line, namedIcon, surrounded } from './patterns'

const CRITIC_TAGS = new Map([
  ['++', 'ins'],
  ['--', 'del'],
  ['==', 'mark'],
])
const ATTRIBUTE = /(?:[.#][\w-]+|[\w-]+=(?:"[^"\n]*"|'[^'\n]*'|[^\s{}"']+))/.source

/** MkDocs with the extensions of its Material theme, and Pandoc's marks that are typed alike. */
export const MKDOCS: SyntaxPattern[] = [
  line('{', new RegExp(`\\{ +(${ATTRIBUTE}(?: +${ATTRIBUTE})*) *\\}`), ([, typed = '']) =>
    layoutLine({ properties: blockProperties(readAttributes(typed)) }),
  ),
  inline('{', new RegExp(`\\{ *(${ATTRIBUTE}(?: +(?:${ATTRIBUTE}|[\\w-]+))*) *\\}`), (found) => {
    const [typed, attributes] = found
    // A class is no part of a sentence, wherever it stands; `{x=1}` may be.
    return inlineSign(/^\{ *[.#][a-z]/i.test(typed) ? '' : typed, { attributes })
  }),
  inline('{', /(?<=[)\]])\{ ([a-z][\w-]*) \}/, ([typed, attributes]) =>
    inlineSign(typed, { attributes }),
  ),
  ...given(
    /\\[([]/,
    leftAsTyped('\\', /\\\\?[([](?=[^\n]{0,300}\\[a-z]{3})[^\n]{1,300}?\\[)\]]/, 'formula'),
  ),
  ...given(
    /\]\{/,
    inline('[', /\[(?=[^[\]\n]{1,500}\]\{ *[.#][^{}\n]*\})/),
    inline(']', /\](?<=\[[^[\]\n]{1,500}\])(?=\{ *[.#][^{}\n]*\})(?<!\]\[[^[\]\n]*\])/),
  ),
  inline('{', /\{(\+\+|--|==)/, ([typed, name = '']) => {
    const wrap = (children: PhrasingContent[]): PhrasingContent[] => [
      inlineTag(CRITIC_TAGS.get(name) ?? 'span', children),
    ]
    return inlineSign(typed, { pair: { name: `{${name}`, wrap } })
  }),
  ...given(
    /[+=-]\}/,
    inline('+-=', /(\+\+|--|==)\}/, ([typed, name]) =>
      inlineSign(typed, { pair: { name: `{${name}`, closes: true } }),
    ),
  ),
  ...given(
    /\+\+\w/,
    inline('+', /(?<![\w+])\+\+([a-z][\w-]*(?:\+[\w-]+)*)\+\+(?![\w+])/, ([, keys = '']) =>
      inlineTag('kbd', [words(keys.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()))]),
    ),
  ),
  ...given(/\^\^/, surrounded('^', /(?<!\^)\^\^(?!\^)/, 'u')),
  // Only these short forms, because `x^2+y^2` and `~5 to ~6` mean what they say.
  inline('^', /\^([\p{L}\p{N}*†‡]{1,12})\^/u, ([, raised = '']) =>
    inlineTag('sup', [words(raised)]),
  ),
  ...given(
    /\w~\w/,
    inline('~', /(?<=\p{L})~([\p{L}\p{N}]{1,12})~(?!~)/u, ([, lowered = '']) =>
      inlineTag('sub', [words(lowered)]),
    ),
  ),
  // An abbreviation's meaning, which MkDocs shows only under the pointer.
  ...given(/^\*\[/m, line('*', /\*\[[^[\]\n]+\]:[^\n]*/)),
  ...given(
    /:[a-z][\w+-]*:/,
    inline(
      ':',
      /:(?:material|fontawesome-(?:solid|regular|brands)|octicons|simple|lucide)-([\w-]+?)(?:-\d\d)?:/,
      ([, name = '']) => namedIcon(name),
    ),
    inline(':', /(?<![\p{L}\p{N}]):([a-z][\w+-]+):(?![\p{L}\p{N}])/u, ([typed, name = '']) =>
      words((Object.hasOwn(nameToEmoji, name) && nameToEmoji[name]) || typed),
    ),
  ),
]
