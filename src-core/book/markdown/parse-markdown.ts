import type { Root } from 'mdast'
import { gfmAutolinkLiteralFromMarkdown } from 'mdast-util-gfm-autolink-literal'
import { gfmFootnoteFromMarkdown } from 'mdast-util-gfm-footnote'
import { gfmStrikethroughFromMarkdown } from 'mdast-util-gfm-strikethrough'
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { gfmTaskListItemFromMarkdown } from 'mdast-util-gfm-task-list-item'
import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly'
import { gfmAutolinkLiteral } from 'micromark-extension-gfm-autolink-literal'
import { gfmFootnote } from 'micromark-extension-gfm-footnote'
import { gfmStrikethrough } from 'micromark-extension-gfm-strikethrough'
import { gfmTable } from 'micromark-extension-gfm-table'
import { gfmTaskListItem } from 'micromark-extension-gfm-task-list-item'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { remarkBoxes } from './box-syntax'
import { calloutSyntax } from './callout-syntax'
import { patternsFor } from './dialects/all-dialects'
import './edit-map-patch'
import { resolveInlineSigns } from './inline-signs'
import { withinNestingLimit } from './nesting'
import { remarkPatterns } from './pattern-syntax'
import { maskTableMarks, unmaskTableMarks } from './table-marks'

/** Each extension slows every line, so it is used only on text that shows its `sign`. */
const EXTENSIONS = [
  { sign: /\|[ \t]*-|-[ \t]*\||:-|-:/, syntax: gfmTable(), tree: gfmTableFromMarkdown() },
  { sign: /\[![^\]]{0,999}\]:/, syntax: calloutSyntax, tree: {} },
  { sign: /\[\^/, syntax: gfmFootnote(), tree: gfmFootnoteFromMarkdown() },
  { sign: /\[[\sxX]\]/, syntax: gfmTaskListItem(), tree: gfmTaskListItemFromMarkdown() },
  {
    sign: /~~/,
    syntax: gfmStrikethrough({ singleTilde: false }),
    tree: gfmStrikethroughFromMarkdown(),
  },
  {
    sign: /https?:\/\/|www\.|@/i,
    syntax: gfmAutolinkLiteral(),
    tree: gfmAutolinkLiteralFromMarkdown(),
  },
  { sign: /[\u1100-\u11ff\u2e80-\uffef]/, syntax: cjkFriendlyExtension(), tree: {} },
]

const SIGN_OF_BOX = /(?:```|~~~) *(?!rules\n)\S|!!!|(?:^|\s): |\?\?\?|===[!+]* +"/

/** Parses text with `\n` line ends. Throws `NestingError`. */
export function parseMarkdown(source: string, isBrew = false): Root {
  const masked = maskTableMarks(source, isBrew)
  const extensions = EXTENSIONS.filter(({ sign }) => sign.test(masked))
  const processor = unified()
    .use(remarkParse)
    .data({
      micromarkExtensions: extensions.map(({ syntax }) =>
        typeof syntax === 'function' ? syntax(source) : syntax,
      ),
      fromMarkdownExtensions: extensions.map(({ tree }) => tree),
    })
    .use(remarkPatterns, patternsFor(source, isBrew), source)
    .use(SIGN_OF_BOX.test(source) ? [[remarkBoxes, source]] : [])
  return withinNestingLimit(() => {
    const root = processor.parse(masked)
    if (masked !== source) unmaskTableMarks(root)
    resolveInlineSigns(root)
    return root
  }, 1)
}
