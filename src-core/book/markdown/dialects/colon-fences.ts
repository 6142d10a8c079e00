import { asksForWidePage, readAttributes } from '../attributes'
import { layoutLine, words, type BlockOpening } from '../nodes'
import type { SyntaxPattern } from '../pattern-syntax'
import { given, line } from './patterns'

/** Fences with these names arrange their content, and draw no box. */
const ARRANGING =
  /^(?:|wide|(?:two-?|multi-?)?col(?:umn)?s?\d?|center(?:ed)?|left|right|grid|row|page|chapter|section|container|html|div|tabs|(?:figure-|table-)?caption|define|panel-tabset|v-pre|raw)$/i
const OPENER = /^([\p{L}\p{N}_-]*) *(?:\[(.*)\])? *(?:\{(.*)\})?(.*)$/u

/** `::: kind Title` of Pandoc, Quarto, Docusaurus and VitePress, and PyMdown's `/// kind | Title`. */
export const COLON_FENCES: SyntaxPattern[] = given(
  /:::|\/\/\//,
  line(':/', /(:{3,}|\/{3,})(?: *([\p{L}{][^\n]*))?/u, ([, marks = '', rest]) => {
    const family = marks.charAt(0)
    return layoutLine(rest ? { opens: opening(family, rest) } : { closes: family })
  }),
)

function opening(family: string, typed: string): BlockOpening {
  const [, name, label, braced = '', rest = ''] = OPENER.exec(typed.replace(/[ :]+$/, '')) ?? []
  const attributes = readAttributes(braced)
  const names = [name ?? '', ...attributes.classes]
  const kind = names.find((each) => !ARRANGING.test(each))?.replace(/^callout-/, '')
  const title = label ?? attributes.settings.get('title') ?? rest.replace(/^[\s|]*"?|"?\s*$/g, '')
  return {
    family,
    kind,
    id: attributes.id,
    isWide: asksForWidePage({ ...attributes, classes: names }),
    ...(title && { title: [words(title.replace(/\*\*|`/g, ''))] }),
  }
}
