import type { SyntaxPattern } from '../pattern-syntax'
import { COLON_FENCES } from './colon-fences'
import { HOMEBREWERY, IN_BREWS_ONLY } from './homebrewery'
import { INCLUDES } from './includes'
import { JEKYLL } from './jekyll'
import { MKDOCS } from './mkdocs'
import { OBSIDIAN } from './obsidian'
import { TAG_LINES, TAG_LINES_IN_BREWS } from './tag-lines'

const FIRST = [...INCLUDES, ...JEKYLL, ...COLON_FENCES, ...TAG_LINES, ...HOMEBREWERY]
const IN_ANY_BOOK = [...FIRST, ...MKDOCS, ...OBSIDIAN]
const IN_BREWS = [...FIRST, ...TAG_LINES_IN_BREWS, ...IN_BREWS_ONLY, ...MKDOCS, ...OBSIDIAN]

/** What other Markdown tools add that this text may use. Earlier patterns win. */
export function patternsFor(source: string, isBrew: boolean): SyntaxPattern[] {
  return (isBrew ? IN_BREWS : IN_ANY_BOOK).filter(({ starts, sign }) =>
    sign ? sign.test(source) : [...starts].some((mark) => source.includes(mark)),
  )
}
