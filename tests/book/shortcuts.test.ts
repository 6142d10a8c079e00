import fc from 'fast-check'
import { gfmStrikethroughFromMarkdown } from 'mdast-util-gfm-strikethrough'
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { gfmTaskListItemFromMarkdown } from 'mdast-util-gfm-task-list-item'
import { gfmStrikethrough } from 'micromark-extension-gfm-strikethrough'
import { gfmTable } from 'micromark-extension-gfm-table'
import { gfmTaskListItem } from 'micromark-extension-gfm-task-list-item'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { expect, it } from 'vitest'
import { parseMarkdown } from '@core/book/markdown/parse-markdown'

const unaided = unified()
  .use(remarkParse)
  .data({
    micromarkExtensions: [gfmTable(), gfmTaskListItem(), gfmStrikethrough({ singleTilde: false })],
    fromMarkdownExtensions: [
      gfmTableFromMarkdown(),
      gfmTaskListItemFromMarkdown(),
      gfmStrikethroughFromMarkdown(),
    ],
  })

const opener = fc.constantFrom(
  '',
  '',
  '',
  '> ',
  '- ',
  '2. ',
  '1. ',
  '  ',
  '    ',
  '\t',
  '>- ',
  '# ',
)
const content = fc.constantFrom(
  ...[
    '',
    '',
    '',
    'two words',
    'ends in spaces  ',
    'a\ttab',
    'ends in a tab\t',
    'é 鬼',
    'nul\0 here',
  ],
  ...['*a* **b**', '`code`', 'a &amp; b', 'slash\\', '~~gone~~', '[x] done', '[name]', '<div>'],
  ...['[name]: /there', '"title"', '---', '===', '```', '<!--', '-->'],
  ...['| a b | c |', '|---|:-:|', 'a b | *c* d', '- | -', '| a \\| b |  |', '| a b | c |\n|-|-|'],
)
const line = fc.tuple(opener, content).map((parts) => parts.join(''))
const text = fc.array(fc.tuple(line, fc.constantFrom('\n', '\n\n')), { maxLength: 8 })

it('gives the tree, positions and all, that the parser gives unaided', () => {
  fc.assert(
    fc.property(text, line, (lines, last) => {
      const source = lines.flat().join('') + last
      expect(parseMarkdown(source)).toEqual(unaided.parse(source))
    }),
    { seed: 7, numRuns: 1500 },
  )
})

// Copying everything at the end of each would take this past the limit that catches hangs.
it('reads forty thousand quotes and lists under one heading', () => {
  const { children } = parseMarkdown('> a\n\n- b\n\n'.repeat(20_000))
  expect(children).toHaveLength(40_000)
  expect(children.slice(-2).map(({ type }) => type)).toEqual(['blockquote', 'list'])
})
