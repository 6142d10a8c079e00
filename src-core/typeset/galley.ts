import type { BookInfo } from '../book/model'
import { editionOf } from '../publish/edition'
import { blocksOf } from '../reference/passages'
import type { Rules } from '../rules/model'
import { backIndex } from './back-index'
import { flow } from './blocks'
import { chaptersOf, type Chapter } from './chapters'
import { labelsFor } from './labels'
import { array, dictionary, literal, optional } from './literal'
import { MAIN_FILE, type BookOptions, type Galley } from './model'
import { columnWidth, PAGE_SHAPES, textWidth, type PageShape } from './paper'
import { heading, HEADING_SIZES, sectionText } from './sections'
import { words, type Setting } from './setting'
import { Targets } from './targets'
import blocksStyle from './typst/blocks.typ?raw'
import matterStyle from './typst/matter.typ?raw'
import pagesStyle from './typst/pages.typ?raw'
import themeStyle from './typst/theme.typ?raw'

const TEXT_SIZE = 10
const DEFAULT_ACCENT = '#7a2e22'
/** The contents go down a level only while they stay this short. */
const MOST_CONTENTS = { 2: 700, 3: 60 }
const LONGEST_RUNNING_HEAD = 40
const STYLES = { blocks: blocksStyle, matter: matterStyle, pages: pagesStyle, theme: themeStyle }

/** Turns a book into Typst's input. Pictures in `unprintable` are left out. */
export function galleyOf(rules: Rules, options: BookOptions, unprintable: Set<string>): Galley {
  const { paper, withRules, withGm, withSheet = false, chapter: only } = options
  const edition = editionOf(rules, { rulesBlocks: withRules, gmCallouts: withGm, linkTerms: true })
  const { book } = edition
  const shape = PAGE_SHAPES[paper]
  const isWhole = only === undefined
  const all = chaptersOf(book)
  const chapters = isWhole ? all : all.slice(only, only + 1)
  const printed = new Set(chapters.flatMap(({ parts }) => parts.map(({ section }) => section)))
  const targets = new Targets(edition, printed)
  const index = isWhole ? backIndex(book, targets) : undefined

  const pictures = new Map<string, string>()
  function picture(bookPath: string): string | undefined {
    if (unprintable.has(bookPath)) return undefined
    if (!pictures.has(bookPath)) pictures.set(bookPath, `pictures/${pictures.size}`)
    return pictures.get(bookPath)
  }
  const cover = isWhole && book.info.cover ? picture(book.info.cover) : undefined

  const files = new Map([['settings.typ', settings(book.info, shape)]])
  const main = ['#import "pages.typ": *', '#import "matter.typ": *', '#show: book']
  if (isWhole)
    main.push(...frontMatter(book.info, cover, shape), contents(chapters, !!index, withSheet))
  for (const chapter of chapters) {
    const room = columnWidth(shape)
    const setting: Setting = {
      targets,
      chapterId: chapter.id,
      room,
      size: TEXT_SIZE,
      depth: 0,
      footnotes: new Map(),
      picture,
      flow,
    }
    const text = chapter.parts.map(({ section, level }) => {
      const head = level > 1 ? heading(section.id, section.title, level, room) : ''
      return sectionText(head, blocksOf(edition.contentOf(section)), setting, shape)
    })
    const number = all.indexOf(chapter) + 1
    files.set(`${number}.typ`, `#import "blocks.typ": *\n${text.join('')}`)
    const opener = heading(chapter.id, chapter.title, 1, textWidth(shape) * 0.85)
    const shown = all.length > 1 && !all.some(({ title }) => /^(chapter\s+)?\d/i.test(title))
    main.push(
      `#chapter(${shown ? number : 'none'},${runningHead(chapter.title)},${literal(chapter.id)},[${opener}],include "${number}.typ")`,
    )
  }
  if (index) main.push(`#back-index(${index})`)
  if (withSheet) main.push('#sheet-page()')
  files.set(MAIN_FILE, main.join('\n'))

  const characters = new Set(
    [...files.values()].flatMap((text) => text.match(/[^\0-\x7f]/gu) ?? []),
  )
  for (const [name, source] of Object.entries(STYLES)) files.set(`${name}.typ`, source)
  return { files, pictures, characters }
}

function settings(info: BookInfo, shape: PageShape): string {
  const [language = 'en', ...subtags] = (info.language ?? 'en').toLowerCase().split('-')
  const fields = {
    title: literal(info.title),
    'running-title': runningHead(info.title),
    description: optional(info.description),
    accent: `rgb(${literal(info.accent ?? DEFAULT_ACCENT)})`,
    language: literal(language),
    region: optional(subtags.find((subtag) => /^[a-z]{2}$/.test(subtag))),
    labels: dictionary(
      Object.fromEntries(labelsFor(language).map(([k, word]) => [k, literal(word)])),
    ),
    shape: dictionary({ ...shape }),
    size: `${TEXT_SIZE}pt`,
    'heading-sizes': array(HEADING_SIZES.map((size) => `${size}pt`)),
  }
  return `#let settings = ${dictionary(fields)}`
}

function runningHead(title: string): string {
  const letters = [...title]
  const isLong = letters.length > LONGEST_RUNNING_HEAD
  return literal(isLong ? `${letters.slice(0, LONGEST_RUNNING_HEAD).join('').trimEnd()}…` : title)
}

function frontMatter(info: BookInfo, cover: string | undefined, shape: PageShape): string[] {
  const room = textWidth(shape) * 0.7
  const set = (text: string | undefined, size: number): string =>
    text ? `[${words(text, { room, size })}]` : 'none'
  const titleSize = (shape.width / 14) * Math.min(1, (24 / info.title.length) ** 0.4)
  const about = [set(info.description, 14), set(info.version, 10)]
  const title = `${set(info.title, titleSize)},${titleSize.toFixed(1)}pt`
  const credits = [set(info.title, 17), ...about, set(info.credits, 10)]
  return [
    `#cover(${title},${about.join(',')},${optional(cover)})`,
    ...(info.credits ? [`#credits(${credits.join(',')})`] : []),
  ]
}

function contents(chapters: Chapter[], hasIndex: boolean, hasSheet: boolean): string {
  const entries = chapters.flatMap(({ id, title, parts }) => [
    { id, title, level: 1 },
    ...parts.filter(({ level }) => level > 1).map(({ section, level }) => ({ ...section, level })),
  ])
  const downTo = (deepest: number): typeof entries =>
    entries.filter(({ level }) => level <= deepest)
  const deepest = ([3, 2] as const).find((level) => downTo(level).length <= MOST_CONTENTS[level])
  const lines = downTo(deepest ?? 1).map(({ id, title, level }) =>
    array([level, `[${words(title, { room: 180, size: 11 })}]`, literal(id)]),
  )
  return `#contents(${array(lines)},${hasIndex},${hasSheet})`
}
