import { groupBy } from '../../common/group-by'
import { oncePer } from '../../common/once'
import { isBookPage, SETTINGS } from '../book-info'
import { blocksOf } from '../content'
import type { Page } from '../front-matter'
import { yamlFieldsIn } from '../markdown/stat-block-fences'
import { toHtml } from '../markdown/to-html'
import { blocksOfFields, type YamlField } from '../markdown/yaml-fields'
import type { Cell } from '../model'
import type { PlacedDraft } from '../parse-chunk'
import { folderOf } from '../paths'
import { PAGE_SETTINGS } from '../reading-order'
import { isGmName } from '../secrets/gm-names'
import type { SectionDraft } from '../section/draft'
import { draftSection } from '../section/draft-section'
import { plainText } from '../section/tree'
import { sectionText } from './section-text'

export const READ_SETTINGS = new Set([...SETTINGS, ...PAGE_SETTINGS])
/** What site builders and note-taking apps keep there, and what a writer notes for herself. */
const NO_FIELD =
  /^(?:name|tags?|categor(?:y|ies)|keywords|layout|template|theme|slug|url|uid|uuid|guid|author\w*|lang|summary|excerpt|image|icon|banner\w*|thumbnail|status|state|toc|hide|math|type|menu|series|share|players?|audience|visibility|sticker|up|next|prev\w*|related|obsidian\w*|has_\w+|(?:css|dg-|nav_|sidebar|search|sitemap|seo|og[:_-]|meta).*)$|date|created|modif|updated|lastmod|publi|draft|note|comment|todo|spoiler|twist|reveal|^(?:true|real)[ _-]|word.?count/
const FEWEST_FIELDS = 2
const HAS_NUMBER = /^[^\d]{0,12}\d(?!\d{3}-\d\d-)/

/**
 * The settings that are fields, for each page that is an entry. Those are the ones that it shares
 * with other pages of its folder, if one is a number, or all of them if it says `statblock: true`.
 */
export function frontMatterFields(pages: Page[]): Map<Page, string[]> {
  const fields = new Map<Page, string[]>()
  const filled = pages.filter((page) => keysOf(page).length > 0)
  const inBook = countKeys(filled)
  for (const siblings of groupBy(filled, ({ path }) => folderOf(path)).values()) {
    const inFolder = countKeys(siblings)
    for (const page of siblings) {
      const isShared = (key: string): boolean =>
        (inFolder.get(key) ?? 0) > 1 || (inBook.get(key) ?? 0) > FEWEST_FIELDS
      const shared = keysOf(page).filter(isShared)
      const hasNumber = shared.some((key) => HAS_NUMBER.test(firstValueOf(page, key)))
      if (firstValueOf(page, 'statblock') === 'true')
        fields.set(page, [...keysOf(page), 'type', 'statblock'])
      else if (hasNumber && shared.length >= FEWEST_FIELDS) fields.set(page, shared)
    }
  }
  return fields
}

/** A page's drafts, with those settings as fields of the first. What its text repeats is not shown twice. */
export function withFieldsShown(page: Page, keys: string[], drafts: PlacedDraft[]): PlacedDraft[] {
  const [first = { line: 1, draft: draftSection(undefined, [], 1) }, ...rest] = drafts
  const { draft } = first
  const own = draft.entries.find(({ box }) => !box)
  // The settings of a page of several entries are the page's, and not its first entry's.
  const isPeer = ({ draft: other }: PlacedDraft): boolean =>
    other.entries.length > 0 && other.heading?.depth === draft.heading?.depth
  if (own && rest.some(isPeer)) return drafts

  const text = draft.entries.some(({ fields }) => fields.length > 0)
    ? lettersOf(plainText(blocksOf(draft)))
    : ''
  const all = yamlFieldsOf(page).filter(({ key }) => keys.includes(key.toLowerCase()))
  const unsaid = all.filter(({ value }) => !wordsIn(value).every((words) => text.includes(words)))
  const shown = draftOf(page, unsaid)
  const [fields] = draftOf(page, all).entries
  const entry = fields && {
    ...fields,
    fields: [...(own?.fields ?? []), ...fields.fields],
    subtitle: own?.subtitle ?? fields.subtitle,
    text: own?.text ?? proseOf(draft),
    hasScores: fields.hasScores || Boolean(own?.hasScores),
  }
  const merged: SectionDraft = {
    ...draft,
    content: { type: 'root', children: [...shown.content.children, ...draft.content.children] },
    references: [...shown.references, ...draft.references],
    entries: entry ? [entry, ...draft.entries.filter(({ box }) => box)] : draft.entries,
  }
  return [{ ...first, draft: merged }, ...rest]
}

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return [lettersOf(value)]
  return typeof value === 'object' && value ? Object.values(value).flatMap(wordsIn) : []
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '')
}

/** They all stand at the heading's line, since a section holds no line above its heading. */
const yamlFieldsOf = oncePer(({ header }: Page): YamlField[] => {
  const yaml = header.replace(/^\s*---.*\n|(?:---|\.\.\.)\s*$/g, '')
  return yamlFieldsIn(yaml, 1).map((field) => ({ ...field, line: 1 }))
})

const knownDrafts = oncePer<Page, Map<string, SectionDraft>>(() => new Map())

function draftOf(page: Page, fields: YamlField[]): SectionDraft {
  const keys = fields.map(({ key }) => key).join()
  const draft =
    knownDrafts(page).get(keys) ??
    draftSection(undefined, toHtml(blocksOfFields(fields), [], ''), 1)
  knownDrafts(page).set(keys, draft)
  return draft
}

const keysOf = oncePer((page: Page): string[] =>
  [...(isBookPage(page) ? [] : page.settings)].flatMap(([key, { values, shape }]) => {
    const isField = !READ_SETTINGS.has(key) && !NO_FIELD.test(key) && !isGmName(key)
    return isField && key !== 'statblock' && (values.length > 0 || shape === 'other') ? key : []
  }),
)

function countKeys(pages: Page[]): Map<string, number> {
  const uses = groupBy(pages.flatMap(keysOf), (key) => key)
  return new Map([...uses].map(([key, { length }]) => [key, length]))
}

function firstValueOf({ settings }: Page, key: string): string {
  return settings.get(key)?.values[0]?.text ?? ''
}

function proseOf({ content, values }: SectionDraft): Cell {
  return sectionText({ content, file: '', line: 0 }, values)
}
