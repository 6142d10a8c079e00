import type { Paragraph } from 'mdast'
import { INCLUDE, includedBy } from '../../include-marks'
import { MARKDOWN_FILE } from '../../paths'
import { words } from '../nodes'
import type { SyntaxPattern } from '../pattern-syntax'
import { markedUnshown } from '../unshown'
import { given, line } from './patterns'

export const INCLUDES: SyntaxPattern[] = [
  ...given(INCLUDE, line('{-', INCLUDE, include)),
  line('{', /\{\{ *#title [^{}\n]*\}\}/),
]

/** A link to the file, which `withIncludes` replaces once every file has been read. */
function include(found: RegExpExecArray): Paragraph {
  const { path, part } = includedBy(found)
  if (!MARKDOWN_FILE.test(path) || !/^\d*:?\d*$/.test(part)) {
    const code = { type: 'inlineCode', value: found[0].trim() } as const
    return markedUnshown({ type: 'paragraph', children: [code] }, 'include')
  }
  const data = { hProperties: { dataInclude: part } }
  return {
    type: 'paragraph',
    children: [{ type: 'link', url: path, children: [words(path)], data }],
  }
}
