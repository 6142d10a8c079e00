import { eachElement, rawText } from '../book/section/tree'
import { editionOf, type Edition } from '../publish/edition'
import { blocksOf } from '../reference/passages'
import type { Rules } from '../rules/model'
import { backIndex } from './back-index'
import { flow } from './blocks'
import { chaptersOf, type Chapter } from './chapters'
import { contents, coverAndCredits } from './front-matter'
import { literal } from './literal'
import { MAIN_FILE, type BookOptions, type Galley } from './model'
import { columnWidth, PAGE_SHAPES, textWidth, type PageShape } from './paper'
import { heading, sectionText } from './sections'
import type { Setting } from './setting'
import { runningHead, settingsFile, TEXT_SIZE } from './settings-file'
import { isWide } from './tables'
import { Targets } from './targets'
import blocksStyle from './typst/blocks.typ?raw'
import matterStyle from './typst/matter.typ?raw'
import pagesStyle from './typst/pages.typ?raw'
import themeStyle from './typst/theme.typ?raw'

const STYLES = { blocks: blocksStyle, matter: matterStyle, pages: pagesStyle, theme: themeStyle }
const NUMBERED_TITLE = /^(chapter\s+)?\d/i
/** Such a chapter would leave a column empty, so it has one, of this share of the page's width. */
const BRIEF = { sections: 5, letters: 2400, lettersALine: 80, width: 0.68 }
/** Such links do not show on the page, and in a longer book they add a second to every run. */
const MOST_SECTIONS_WITH_TERM_LINKS = 1000

/** Turns a book into Typst's input. Pictures in `unprintable` are left out. */
export function galleyOf(rules: Rules, options: BookOptions, unprintable: Set<string>): Galley {
  const { paper, withRules, withGm, withSheet = false, chapter: only } = options
  const linkTerms = rules.book.sections.length <= MOST_SECTIONS_WITH_TERM_LINKS
  const edition = editionOf(rules, { rulesBlocks: withRules, gmCallouts: withGm, linkTerms })
  const { info } = edition.book
  const shape = PAGE_SHAPES[paper]
  const all = chaptersOf(edition.book)
  const chapters = only === undefined ? all : all.slice(only, only + 1)
  const printed = chapters.flatMap(({ parts }) => parts.map(({ section }) => section))
  const targets = new Targets(edition, new Set(printed))

  const pictures = new Map<string, string>()
  function picture(bookPath: string): string | undefined {
    if (unprintable.has(bookPath)) return undefined
    if (!pictures.has(bookPath)) pictures.set(bookPath, `pictures/${pictures.size}`)
    return pictures.get(bookPath)
  }

  const front = ['#import "pages.typ": *', '#import "matter.typ": *', '#show: book']
  const back: string[] = []
  if (only === undefined) {
    const index = backIndex(edition.book, targets)
    const cover = info.cover === undefined ? undefined : picture(info.cover)
    front.push(coverAndCredits(info, cover, shape), contents(chapters, !!index, withSheet))
    if (index) back.push(`#back-index(${index})`)
    if (withSheet) back.push('#sheet-page()')
  }

  // A file to a chapter, so that after an edit Typst finds its work on the others still good.
  const files = new Map([['settings.typ', settingsFile(info, shape)]])
  const showsNumbers = all.length > 1 && !all.some(({ title }) => NUMBERED_TITLE.test(title))
  const body = chapters.map((chapter, at) => {
    const { id, title } = chapter
    const number = (only ?? at) + 1
    const own = shapeOf(chapter, edition, shape)
    files.set(`${number}.typ`, chapterFile(chapter, edition, own, { targets, picture }))
    const parameters = [
      showsNumbers ? number : 'none',
      runningHead(title),
      literal(id),
      `[${heading(id, title, 1, textWidth(shape) * 0.85)}]`,
      own.columns,
      `${((shape.width - own.width) / 2).toFixed(1)}pt`,
      `include "${number}.typ"`,
    ]
    return `#chapter(${parameters.join(',')})`
  })
  files.set(MAIN_FILE, [...front, ...body, ...back].join('\n'))

  const characters = new Set(
    [...files.values()].flatMap((text) => text.match(/[^\0-\x7f]/gu) ?? []),
  )
  for (const [name, source] of Object.entries(STYLES)) files.set(`${name}.typ`, source)
  return { files, pictures, characters }
}

function chapterFile(
  { id, parts }: Chapter,
  { contentOf }: Edition,
  shape: PageShape,
  shared: Pick<Setting, 'targets' | 'picture'>,
): string {
  const room = columnWidth(shape)
  const setting = {
    ...shared,
    chapterId: id,
    room,
    size: TEXT_SIZE,
    depth: 0,
    footnotes: new Map(),
    flow,
  }
  const texts = parts.map(({ section, level }, at) => {
    const head = level > 1 ? heading(section.id, section.title, level, room) : ''
    return sectionText(head, blocksOf(contentOf(section)), setting, shape, at === parts.length - 1)
  })
  return `#import "blocks.typ": *\n${texts.join('')}`
}

function shapeOf({ parts }: Chapter, { contentOf }: Edition, shape: PageShape): PageShape {
  if (shape.columns === 1 || parts.length > BRIEF.sections) return shape
  const blocks = parts.flatMap(({ section }) => blocksOf(contentOf(section)))
  const room = textWidth(shape) * BRIEF.width
  let letters = rawText(blocks).length
  eachElement(blocks, (node) => {
    if (node.tagName === 'table' && isWide(node, room)) letters = Infinity
    else if (node.tagName === 'tr' || node.tagName === 'aside') letters += BRIEF.lettersALine
  })
  const width = room + shape.inside + shape.outside
  return letters < BRIEF.letters ? { ...shape, width, columns: 1, gutter: 0 } : shape
}
