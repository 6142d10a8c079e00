import { groupBy } from '../../common/group-by'
import { oncePer } from '../../common/once'
import { isBookPage, SETTINGS } from '../book-info'
import type { Page } from '../front-matter'
import { yamlFieldsIn } from '../markdown/stat-block-fences'
import { toHtml } from '../markdown/to-html'
import { blocksOfFields } from '../markdown/yaml-fields'
import type { Cell } from '../model'
import type { PlacedDraft } from '../parse-chunk'
import { folderOf } from '../paths'
import { PAGE_SETTINGS } from '../reading-order'
import { isGmName } from '../secrets/gm-names'
import type { SectionDraft } from '../section/draft'
import { draftSection } from '../section/draft-section'
import { sectionText } from './section-text'

export const READ_SETTINGS = new Set([...SETTINGS, ...PAGE_SETTINGS])
/** What site builders and note-taking apps keep there, and what a writer notes for herself. */
const NO_FIELD =
  /^(?:name|tags?|categor(?:y|ies)|keywords|layout|template|theme|slug|url|uid|uuid|guid|author\w*|lang|summary|excerpt|image|icon|banner\w*|thumbnail|status|state|toc|hide|math|type|menu|series|share|players?|audience|visibility|sticker|up|next|prev\w*|related|obsidian\w*|has_\w+|(?:css|dg-|nav_|sidebar|search|sitemap|seo|og).*)$|date|created|modif|updated|lastmod|publi|draft|note|comment|todo|spoiler|twist|reveal|^(?:true|real)[ _-]|word.?count/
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

/** A page's drafts, with those of its settings shown as fields at the top of the first. */
export function withFieldsShown(page: Page, keys: string[], drafts: PlacedDraft[]): PlacedDraft[] {
  const known = fieldDrafts(page)
  const shown = known.get(keys.join()) ?? draftFields(page, keys)
  known.set(keys.join(), shown)
  const [first = { line: 1, draft: draftSection(undefined, [], 1) }, ...rest] = drafts
  const { draft } = first
  const [fields] = shown.entries
  const own = draft.entries.find(({ box }) => !box)
  const entry = fields && {
    ...fields,
    fields: [...fields.fields, ...(own?.fields ?? [])],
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

const fieldDrafts = oncePer((_: Page) => new Map<string, SectionDraft>())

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

/** They all stand at the heading's line, since a section holds no line above its heading. */
function draftFields({ header }: Page, keys: string[]): SectionDraft {
  const yaml = header.replace(/^\s*---.*\n|(?:---|\.\.\.)\s*$/g, '')
  const fields = yamlFieldsIn(yaml, 1).filter(({ key }) => keys.includes(key.toLowerCase()))
  const blocks = blocksOfFields(fields.map((field) => ({ ...field, line: 1 })))
  return draftSection(undefined, toHtml(blocks, [], ''), 1)
}

function proseOf({ content, values }: SectionDraft): Cell {
  return sectionText({ content, file: '', line: 0 }, values)
}
