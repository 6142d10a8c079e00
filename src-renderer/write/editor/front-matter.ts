import { tags } from '@lezer/highlight'
import type { MarkdownConfig } from '@lezer/markdown'

const OPENS = /^---[ \t]*$/
const CLOSES = /^(?:---|\.\.\.)[ \t]*$/

/** Reads the settings at a file's top as one block. Plain Markdown would take them for a heading. */
export const frontMatter: MarkdownConfig = {
  defineNodes: [{ name: 'FrontMatter', block: true, style: tags.meta }],
  parseBlock: [
    {
      name: 'FrontMatter',
      before: 'HorizontalRule',
      parse(context, line) {
        if (context.lineStart > 0 || !OPENS.test(line.text)) return false
        if (!/^(?:#|[^:]+:)/.test(context.peekLine())) return false
        let closed = false
        while (!closed && context.nextLine()) closed = CLOSES.test(line.text)
        const end = context.lineStart + line.text.length
        if (closed) context.nextLine()
        context.addElement(context.elt('FrontMatter', 0, end))
        return true
      },
    },
  ],
}
