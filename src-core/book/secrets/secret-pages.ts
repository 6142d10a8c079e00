import { diagnostic, type Diagnostic } from '../../common/diagnostic'
import { didYouMean, foldName } from '../../common/names'
import { isBookPage } from '../book-info'
import type { Page, Setting } from '../front-matter'
import { introducedFolder, pathKey, resolvePath } from '../paths'
import { readingOrder } from '../reading-order'
import { isGmName, isGmTag, saysGmOnly } from './gm-names'

type Mark = 'draft' | 'gm'

const YES = /^(?:true|yes|y|on|1|ja|wahr|oui|vrai|s[iíì]|sim|tak|да)$/i
const NO = /^(?:false|no|n|off|nein|falsch|non|faux|não|nie|нет|0|null|~)$/i
const DRAFT = /^(?:is[ _-]?)?(?:draft|unpublished)$/
const PUBLISH = /^(?:dg-)?(?:publish|published|public|share|players?)$/
const AUDIENCE = /^(?:visibility|audience|access|status)$/
/** A marking line where YAML cannot see it: in Hugo's TOML, or in front matter that is broken. */
const TYPED_MARK = /^[ \t]*["']?([\w -]+?)["']?[ \t]*[:=][ \t]*["']?(\w+)/gm

export interface SecretFiles {
  /** Whether a setting keeps a page, a picture or a character from players. */
  isSecret(path: string): boolean
  doubts: Diagnostic[]
}

/** Only settings count, never the name of a file or a folder. `others` are its other files' paths. */
export function findSecretFiles(pages: Page[], others: string[]): SecretFiles {
  const doubts: Diagnostic[] = []
  const marks = new Map(pages.map((page) => [page, markOf(page, doubts)]))
  const listed = listedAsSecret(pages, others, doubts)
  const folders: string[] = []
  if ([...marks.values()].includes('gm')) {
    for (const { page, parent } of readingOrder(pages).chapters) {
      if (parent && marks.get(parent) === 'gm') marks.set(page, 'gm')
    }
  }
  const marked = new Set<string>()
  for (const [{ path }, mark] of marks) {
    if (mark) marked.add(path)
    const folder = mark === 'gm' && introducedFolder(path)
    if (folder) folders.push(`${folder}/`)
  }
  const isSecret = (path: string): boolean =>
    marked.has(path) || listed.has(path) || folders.some((folder) => path.startsWith(folder))
  doubts.push(...pages.filter(({ path }) => !isSecret(path)).flatMap(unclearTags))
  return { isSecret, doubts }
}

/** Whether a setting's value is a no, as in `gm: false`. */
export function saysNo(value: string): boolean {
  return NO.test(value)
}

/** The tag `gm` may mark a secret, or only advice on running the game, until a setting says which. */
function unclearTags({ settings }: Page): Diagnostic[] {
  if (settings.get('gm')?.values.some(({ text }) => saysNo(text))) return []
  const tags = ['tags', 'tag'].flatMap((name) => settings.get(name)?.values ?? [])
  const tag = tags.find(({ text }) => text.split(/,| (?=#)/).some(isGmTag))
  if (!tag) return []
  const message = `The tag "${tag.text}" may or may not be meant to keep this page from players. Add "gm: true" or "gm: false" to its front matter.`
  return [diagnostic('warning', 'unclear-secret', message, tag)]
}

/** Whether a path is the file, or is in the folder, that an entry of a list in `book.md` names. */
export function isListedAs(path: string, written: string): boolean {
  return isUnder(path, keyOf(written))
}

function keyOf(written: string): string {
  return pathKey(resolvePath('', written.replace(/\/\*+$/, '')) ?? written)
}

function isUnder(path: string, key: string): boolean {
  return `${pathKey(path)}/`.startsWith(`${key}/`)
}

function listedAsSecret(pages: Page[], others: string[], doubts: Diagnostic[]): Set<string> {
  const setting = pages.find(isBookPage)?.settings.get('gm')
  const paths = [...pages.map(({ path }) => path), ...others]
  if (setting?.shape === 'other') {
    const message = 'This must be a list. Put each file or folder on its own line, after "- ".'
    doubts.push(diagnostic('warning', 'unclear-secret', message, setting))
  }
  const listed = setting?.values.filter(({ text }) => !YES.test(text) && !NO.test(text)) ?? []
  for (const written of listed) {
    if (paths.some((path) => isListedAs(path, written.text))) continue
    const remedy = didYouMean(written.text, paths, 'Correct the name, or take it off the list.')
    const message = `"${written.text}" is listed as the GM's, but the book has no such file or folder. ${remedy}`
    doubts.push(diagnostic('warning', 'unclear-secret', message, written))
  }
  // A name that is spelt exactly means that alone, and not also a page that differs in capitals.
  return new Set(
    listed.flatMap(({ text }) => {
      const named = paths.filter((path) => isListedAs(path, text))
      const exact = named.filter((path) => path.startsWith(resolvePath('', text) ?? text))
      return exact.length > 0 ? exact : named
    }),
  )
}

function markOf(page: Page, doubts: Diagnostic[]): Mark | undefined {
  const marks = [...page.settings].flatMap(([name, setting]) =>
    setting.values.map(({ text }) => {
      const mark = markIn(name, text)
      if (mark === 'unclear') doubts.push(unclearValue(name, text, setting))
      return mark
    }),
  )
  const isUnread = page.diagnostics.length > 0 || page.body.startsWith('+++')
  const top = isUnread ? page.header + (page.body.split(/\n\s*\n/, 1)[0] ?? '') : ''
  for (const [, name = '', value = ''] of top.matchAll(TYPED_MARK)) {
    marks.push(markIn(name.toLowerCase(), value))
  }
  return (['gm', 'draft'] as const).find((mark) => marks.includes(mark))
}

function markIn(name: string, value: string): Mark | 'unclear' | undefined {
  if (DRAFT.test(name)) return YES.test(value) ? 'draft' : NO.test(value) ? undefined : 'unclear'
  if (PUBLISH.test(name))
    return NO.test(value) && !/^(?:null|~|0)$/.test(value) ? 'draft' : undefined
  if (AUDIENCE.test(name) && foldName(value) === 'draft') return 'draft'
  if (AUDIENCE.test(name)) return name !== 'status' && isGmName(value) ? 'gm' : undefined
  if (/^tags?$/.test(name)) return saysGmOnly(value) ? 'gm' : undefined
  return isGmName(name) && YES.test(value) ? 'gm' : undefined
}

function unclearValue(name: string, value: string, at: Setting): Diagnostic {
  const message = `"${name}: ${value}" may or may not keep this page from players. Write "${name}: true" or "${name}: false".`
  return diagnostic('warning', 'unclear-secret', message, at)
}
