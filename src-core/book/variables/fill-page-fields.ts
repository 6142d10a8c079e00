import { settingTexts, type Page } from '../front-matter'
import { fileNameOf, folderOf, withoutExtension } from '../paths'
import { codeLineTest } from '../secrets/line-reader'

/** Dataview's `` `= this.level` ``, and Meta Bind's `` `VIEW[{level}]` ``. */
const PAGE_FIELD =
  /(?<!`)`(?:= *this\.([\p{L}\p{N}_.-]+) *|VIEW\[\{([\p{L}\p{N}_-]+)\}\](?:\[text[^\]`]*\])?)`(?!`)/gu
/** Dataview's `level:: 3`, on a line of its own or in brackets. */
const INLINE_FIELD =
  /^[>\s*-]*([\p{L}][\p{L}\p{N}_ -]*)\**::(.*)|[[(]([\p{L}\p{N}_ -]+)::([^\])\n]*)/gmu
/** Keeps a long value that is quoted many times from swelling the page. */
const MOST_LETTERS = 2_000_000

/** The names of the front matter's settings that a page's text shows. */
export function fieldsShownIn(text: string): string[] {
  return Array.from(text.matchAll(PAGE_FIELD), ([, dataview, bound]) =>
    (dataview ?? bound ?? '').toLowerCase(),
  )
}

/** A note's text with its own name and fields where it asks for them, as Obsidian's plugins show it. */
export function fillPageFields(text: string, page: Page): string {
  if (!/`(?:= *this\.|VIEW\[)/.test(text)) return text
  const isCode = codeLineTest(text)
  const keyOf = (name: string): string => name.trim().toLowerCase().replaceAll(' ', '-')
  const name = withoutExtension(fileNameOf(page.path))
  const fields = new Map([
    ['file.name', name],
    ['file.link', name],
    ['file.folder', folderOf(page.path)],
    ['file.aliases', settingTexts(page, 'aliases').join(', ')],
  ])
  for (const [, key, value, bracketed = '', inner = ''] of text.matchAll(INLINE_FIELD)) {
    fields.set(keyOf(key ?? bracketed), (value ?? inner).trim())
  }
  for (const [key, { shape }] of page.settings) {
    if (shape !== 'other') fields.set(keyOf(key), settingTexts(page, key).join(', '))
  }
  let room = MOST_LETTERS
  return text.replace(PAGE_FIELD, (typed, dataview, bound, offset: number) => {
    const key = keyOf(dataview ?? bound)
    const isNested = key.includes('.') || page.settings.get(key)?.shape === 'other'
    const value = fields.get(key)
    room -= value?.length ?? 0
    if (isCode(offset) || room < 0 || (value === undefined && isNested)) return typed
    // Dataview shows a dash for a field that is empty.
    return value?.replace(/\s*\n\s*/g, ' ') || '–'
  })
}
