import GithubSlugger from 'github-slugger'
import { foldName } from '../../common/names'
import { slugOf } from '../slug'
import { settingTexts, type Page } from '../front-matter'
import { groupBy } from '../../common/group-by'
import type { Table } from '../model'
import type { OutlinedSection } from '../outline'
import {
  fileNameOf,
  folderOf,
  introducedFolder,
  pathKey,
  resolvePath,
  withoutExtension,
} from '../paths'

/** A place that a link can lead to. `line` is absent for a section's heading. */
export interface LinkDestination {
  name: string
  file: string
  sectionId: string
  line?: number
}

/** Every place in a book, by the names that links may call it. */
export class LinkDestinations {
  private readonly byPath = new Map<string, LinkDestination>()
  private readonly byFileName: Map<string, LinkDestination[]>
  private readonly byName: Map<string, LinkDestination[]>
  private readonly sectionsIn: Map<string, OutlinedSection[]>
  private readonly anchorsIn = new Map<string, Map<string, LinkDestination>>()

  constructor(outlined: OutlinedSection[], tables: Table[]) {
    this.sectionsIn = groupBy(outlined, ({ section }) => section.file)
    const pages = [...this.sectionsIn.values()].flatMap((sections) => sections.slice(0, 1))
    for (const top of pages) this.byPath.set(pathKey(top.section.file), headingOf(top))
    for (const top of pages) {
      for (const key of otherAddresses(top.page).map(pathKey)) {
        if (!this.byPath.has(key)) this.byPath.set(key, headingOf(top))
      }
    }
    const named = (top: OutlinedSection, names: string[]): LinkDestination[] =>
      names.map((name) => ({ ...headingOf(top), name }))
    const files = pages.flatMap((top) => named(top, [withoutExtension(fileNameOf(top.page.path))]))
    const aliases = pages.flatMap((top) =>
      named(top, [
        ...['aliases', 'alias', 'title'].flatMap((name) => settingTexts(top.page, name)),
        // The title that a summary gives it
        ...(headingOf(top).name === top.section.title ? [] : [top.section.title]),
      ]),
    )
    const headings = outlined.toSorted((a, b) => a.section.depth - b.section.depth).map(headingOf)
    this.byFileName = groupBy([...files, ...aliases], ({ name }) => foldName(name))
    const boxed = outlined.flatMap((placed) => innerTargets(placed, true))
    const all = [...headings, ...tableTargets(tables), ...boxed]
    this.byName = groupBy(all, ({ name }) => foldName(name))
  }

  /** The page at a path that is written in the file `from`. */
  pageAt(written: string, from: string): LinkDestination | undefined {
    const bare = written.replace(/\.html?$/i, '')
    const paths = [resolvePath(folderOf(from), bare), resolvePath('', bare)]
    // A site's addresses may start with folders that lie above the book.
    const steps = bare.startsWith('/') ? bare.split('/').filter(Boolean).slice(0, 8) : []
    const tails = steps.map((_, index) => steps.slice(index).join('/'))
    return [...paths, ...tails]
      .map((path) => (path === undefined ? undefined : this.byPath.get(pathKey(path))))
      .find((target) => target !== undefined)
  }

  /** The page with this file name, alias or title. A file's name wins, and then the nearest. */
  pageNamed(name: string, from: string): LinkDestination | undefined {
    const candidates = this.byFileName.get(pathKey(fileNameOf(name))) ?? []
    const ending = `/${pathKey(name)}`
    const found = name.includes('/')
      ? candidates.filter(({ file }) => `/${pathKey(file)}`.endsWith(ending))
      : candidates
    const files = found.filter(({ file }) => `/${pathKey(file)}`.endsWith(ending))
    const best = files.length > 0 ? files : found
    const near = best.find(({ file }) => folderOf(file) === folderOf(from)) ?? best[0]
    // A vault's links may start with folders above the book, such as the book's own.
    return (
      near ??
      candidates
        .filter(({ file }) => ending.endsWith(`/${pathKey(file)}`))
        .sort((a, b) => b.file.length - a.file.length)[0]
    )
  }

  /** The heading, table, term or row with this name. The link's own section is the last resort. */
  named(
    name: string,
    from: Pick<LinkDestination, 'file' | 'sectionId'>,
  ): LinkDestination | undefined {
    const found = this.byName.get(foldName(name)) ?? []
    const elsewhere = found.filter(({ sectionId }) => sectionId !== from.sectionId)
    const near = elsewhere.find(({ file, line }) => file === from.file && line === undefined)
    return near ?? elsewhere[0] ?? found[0]
  }

  /** The heading, anchor, table, term or row that `#fragment` means in a file. */
  within(file: string, fragment: string): LinkDestination | undefined {
    const anchors = this.anchors(file)
    const found = anchors.get(fragment.toLowerCase()) ?? anchors.get(slugOf(fragment))
    return found ?? this.byName.get(foldName(fragment))?.find((target) => target.file === file)
  }

  names(): string[] {
    return [...this.byName.values(), ...this.byFileName.values()].map(([one]) => one?.name ?? '')
  }

  files(): string[] {
    return [...this.sectionsIn.keys()]
  }

  anchors(file: string): Map<string, LinkDestination> {
    const anchors = this.anchorsIn.get(file) ?? anchorsOf(this.sectionsIn.get(file) ?? [])
    this.anchorsIn.set(file, anchors)
    return anchors
  }
}

function headingOf({ section, draft }: OutlinedSection): LinkDestination {
  return { name: draft.heading?.title || section.title, file: section.file, sectionId: section.id }
}

function otherAddresses(page: Page): string[] {
  const stated = ['permalink', 'redirect_from'].flatMap((name) => settingTexts(page, name))
  const paths = stated.map((address) => resolvePath('', address.replace(/\.html?$/i, '')))
  const folder = introducedFolder(page.path)
  // A site serves a folder's `README.md` as its `index.html`.
  const index = folder === undefined ? undefined : resolvePath(folder, 'index')
  return [...paths, folder, index].filter((path) => path !== undefined)
}

/** Captioned tables, then terms, then the rows of other tables. */
function tableTargets(tables: Table[]): LinkDestination[] {
  const rowsOf = ({ rows, sectionId }: Table): LinkDestination[] =>
    rows.flatMap(([cell]) =>
      cell ? [{ name: cell.text, file: cell.file, sectionId, line: cell.line }] : [],
    )
  return [
    ...tables
      .filter(({ captioned }) => captioned)
      .map(({ name, file, sectionId, line }) => ({ name, file, sectionId, line })),
    ...tables.filter(({ kind }) => kind === 'terms').flatMap(rowsOf),
    ...tables.filter(({ kind }) => kind === 'pipe' || kind === 'html').flatMap(rowsOf),
  ]
}

function innerTargets(placed: OutlinedSection, onlyHeadings = false): LinkDestination[] {
  return placed.draft.anchors
    .filter(({ isHeading }) => isHeading || !onlyHeadings)
    .map(({ name, line }) => ({
      ...headingOf(placed),
      name,
      line: line === 0 ? undefined : placed.section.line + line,
    }))
}

/** Homebrewery calls its pages `p1`, `p2` and so on. Each leads to the first thing on that page. */
function brewPages(sections: OutlinedSection[]): LinkDestination[] {
  const starts = sections.flatMap((placed, index) => {
    const { breaks = [], content } = placed.draft
    const lines = content.children.map((block) =>
      block.type === 'element' ? Number(block.properties.dataLine) : NaN,
    )
    return breaks
      .filter(({ kind }) => kind === 'page')
      .map(({ line }) => {
        const next = lines.find((start) => start > line)
        if (line < 0) return headingOf(placed)
        if (next === undefined) return headingOf(sections[index + 1] ?? placed)
        return { ...headingOf(placed), line: placed.section.line + next }
      })
  })
  return [...sections.slice(0, 1).map(headingOf), ...starts].map((start, index) => ({
    ...start,
    name: `p${index + 1}`,
  }))
}

/** GitHub's names for headings come first, then HTML ids, then looser forms of both. */
function anchorsOf(sections: OutlinedSection[]): Map<string, LinkDestination> {
  const slugger = new GithubSlugger()
  const headings = sections.filter(({ draft }) => draft.heading).map(headingOf)
  const inner = [...sections.flatMap((placed) => innerTargets(placed)), ...brewPages(sections)]
  const anchors = new Map(headings.map((target) => [slugger.slug(target.name), target]))
  const add = (key: string, target: LinkDestination): void => {
    if (key !== '' && !anchors.has(key)) anchors.set(key, target)
  }
  for (const target of inner) add(target.name.toLowerCase(), target)
  for (const target of [...headings, ...inner]) add(slugOf(target.name), target)
  // MkDocs drops accents, and counts repeats after an underscore.
  for (const [name, same] of groupBy(headings, ({ name }) =>
    slugOf(name).normalize('NFD').replace(/\p{M}/gu, ''),
  )) {
    same.forEach((target, at) => add(at === 0 ? name : `${name}_${at}`, target))
  }
  return anchors
}
