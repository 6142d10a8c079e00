import type { Paragraph } from 'mdast'
import { MARKDOWN_FILE } from '../../paths'
import { words } from '../nodes'
import type { SyntaxPattern } from '../pattern-syntax'
import { markedUnshown } from '../unshown'
import { given, line } from './patterns'

const toInclude = ([typed, target = '']: RegExpExecArray): Paragraph => include(typed, target)

/** Lines that stand for another file's text: mdBook's, MkDocs' snippets and plugins, and Jekyll's. */
export const INCLUDES: SyntaxPattern[] = [
  line('{', /\{\{ *#(?:include|rustdoc_include|playground) +([^{}\n]+?) *\}\}/, toInclude),
  line('{', /\{\{ *#title [^{}\n]*\}\}/),
  line('{', /\{%-? *include(?:-markdown|_relative)? +["']?([^"'\n]+?\.md)\b[^{}\n]*%\}/, toInclude),
  line('{', /\{! *([^{}\n]+?\.md) *!\}/, toInclude),
  ...given(/-8<-/, line('-', /-+8<-+ +["']([^"'\n]+)["']/, toInclude)),
]

/** A link to the file, which `withIncludes` replaces once every file has been read. */
function include(typed: string, target: string): Paragraph {
  const [, url = '', lines = ''] = /^([^:]*):?(.*)$/.exec(target) ?? []
  if (!MARKDOWN_FILE.test(url) || !/^\d*:?\d*$/.test(lines)) {
    const code = { type: 'inlineCode', value: typed.trim() } as const
    return markedUnshown({ type: 'paragraph', children: [code] }, 'include')
  }
  const data = { hProperties: { dataInclude: lines } }
  return { type: 'paragraph', children: [{ type: 'link', url, children: [words(url)], data }] }
}
