import { editionOf } from '../edition/edition'
import type { Rules } from '../../rules/model'
import { themeOf } from '../theme/theme'
import { backIndex } from './back-index'
import { bodyFiles } from './body'
import { chapterText } from './chapter-text'
import { chaptersOf, lettersIn } from './chapters'
import { contents, coverAndCredits } from './front-matter'
import { MAIN_FILE, type BookOptions, type TypstSources, type MeasureInTypst } from './model'
import { PAGE_SHAPES } from './paper'
import { settingsFile } from './settings-file'
import { PrintAnchors } from './anchors'
import { measureFonts } from './text-width'
import statBlocksStyle from './typst/stat-blocks.typ?raw'
import blocksStyle from './typst/blocks.typ?raw'
import galleyStyle from './typst/galley.typ?raw'
import frontAndBackStyle from './typst/front-and-back.typ?raw'
import pagesStyle from './typst/pages.typ?raw'
import themeStyle from './typst/theme.typ?raw'

const STYLES = Object.entries({
  'blocks.typ': blocksStyle,
  'stat-blocks.typ': statBlocksStyle,
  'galley.typ': galleyStyle,
  'front-and-back.typ': frontAndBackStyle,
  'pages.typ': pagesStyle,
  'theme.typ': themeStyle,
})
const NUMBERED_TITLE = /^(chapter\s+)?\d/i
/** Measuring doubles the work of layout, so a long book balances only its shortest chapters. */
const MOST_LETTERS_MEASURED = { book: 300_000, chapter: 2400 }
/** If chapters average fewer letters than this, they may share pages, or many would be half empty. */
const SHORT_CHAPTER = 12_000

/** Turns a book into Typst's input. Pictures in `unprintable` are left out. */
export function typstSourcesOf(
  rules: Rules,
  options: BookOptions,
  unprintable: Set<string>,
  measure: MeasureInTypst,
): TypstSources {
  const { paper, withRules, withSheet = false, chapter: only } = options
  const edition = editionOf(rules, { rulesBlocks: withRules, linkTerms: true })
  const { info } = edition.book
  const theme = themeOf(info)
  const fonts = measureFonts(theme.paperFonts, measure)
  const shape = PAGE_SHAPES[paper]
  const all = chaptersOf(edition.book)
  const chapters = only === undefined ? all : all.slice(only, only + 1)
  const printed = chapters.flatMap(({ parts }) => parts.map(({ section }) => section))
  const anchors = new PrintAnchors(edition, new Set(printed))

  const pictures = new Map<string, string>()
  function picture(bookPath: string): string | undefined {
    if (unprintable.has(bookPath)) return undefined
    if (!pictures.has(bookPath)) pictures.set(bookPath, `pictures/${pictures.size}`)
    return pictures.get(bookPath)
  }

  const front = ['#import "pages.typ": book', '#import "front-and-back.typ": *', '#show: book']
  const back: string[] = []
  if (only === undefined) {
    const index = backIndex(edition.book, anchors, fonts.text)
    const cover = info.cover === undefined ? undefined : picture(info.cover)
    front.push(
      coverAndCredits(info, cover, shape, fonts),
      contents(chapters, !!index, withSheet, fonts),
    )
    if (index) back.push(`#back-index(${index})`)
    if (withSheet) back.push('#sheet-page()')
  }

  const showsNumbers = all.length > 1 && !all.some(({ title }) => NUMBERED_TITLE.test(title))
  const letters = lettersIn(all)
  const planned = chapters.map((chapter, at) => {
    const number = showsNumbers ? (only ?? at) + 1 : undefined
    return {
      ...chapterText(chapter, number, edition, shape, { theme, fonts, anchors, picture }),
      mayBalance:
        letters <= MOST_LETTERS_MEASURED.book ||
        lettersIn([chapter]) <= MOST_LETTERS_MEASURED.chapter,
      mayShareAPage: letters / all.length < SHORT_CHAPTER,
    }
  })

  // Typst caches its work by file, so after an edit it redoes only the files that changed.
  function sources(): Map<string, string> {
    const body = bodyFiles(planned, shape, measure).map((text, at) => [`${at}.typ`, text] as const)
    const includes = body.map(([name]) => `#include "${name}"`)
    return new Map([...body, [MAIN_FILE, [...front, ...includes, ...back].join('\n')]])
  }
  const styles = new Map([...STYLES, ['settings.typ', settingsFile(info, theme, fonts, shape)]])
  return { styles, pictures, sources }
}
