import type { Html } from 'mdast'
import type { SyntaxPattern } from '../pattern-syntax'
import { given } from './patterns'

// To CommonMark, all that follows a tag is HTML until the next blank line. Homebrewery, GM Binder
// and MkDocs go on reading Markdown, so a line of tags that Markdown follows is a block by itself.

const BLOCK_TAGS = 'div|center|section|details|summary|figure|p|hr'
const INLINE_TAGS = 'br|img|span|a'
const tagLine = (names: string): string => `</?(?:${names})\\b[^\\n]{0,2000}(?<=>)[ \\t]*`
const MORE_TAG_LINES = `(?:\\n {0,3}${tagLine(`${BLOCK_TAGS}|${INLINE_TAGS}`)}){0,30}`
const MARKDOWN_BLOCK = /#{1,6}[ \t]|[|>]|\\(?:page|column)|___|[-*+] |\d+\. |\{\{|\}\}|```|:::|!!! /
const ANY_MARKDOWN = /[^<\s]/

function tagLines(next: RegExp, condition = ''): SyntaxPattern[] {
  const toNode = ([value]: RegExpExecArray): Html => ({ type: 'html', value })
  const pattern = (names: string, interrupts: boolean): SyntaxPattern => {
    const follows = `(?=${MORE_TAG_LINES}\\n {0,3}(?:${next.source}))`
    const match = new RegExp(`(?<=(?:^|\\n) {0,3})${condition}${tagLine(names)}${follows}`, 'yi')
    return { level: 'flow', starts: '<', match, toNode, interrupts }
  }
  return [pattern(BLOCK_TAGS, true), pattern(INLINE_TAGS, false)]
}

export const TAG_LINES = given(
  /> *\n/,
  ...tagLines(MARKDOWN_BLOCK),
  ...tagLines(ANY_MARKDOWN, '(?=[^<>\\n]*<[^<>\\n]* markdown\\b)'),
)
export const TAG_LINES_IN_BREWS = tagLines(ANY_MARKDOWN, `(?!<(?:${INLINE_TAGS})\\b[^\\n]*</)`)
