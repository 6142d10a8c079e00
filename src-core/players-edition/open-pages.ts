import { isScalar, isSeq, parseDocument, visit } from 'yaml'
import { frontPageOf, isBookPage } from '../book/book-info'
import { readPage, settingTexts, type Page } from '../book/front-matter'
import type { BookSource, SourceFile } from '../book/model'
import { countLineEnds } from '../book/plain-lines'
import { readingOrder } from '../book/reading-order'
import { findComments } from '../book/secrets/comments'
import { CUT_LINE } from '../book/secrets/cut-lines'
import { isGmName } from '../book/secrets/gm-names'
import { includedOnlyBySecrets } from '../book/secrets/included-pages'
import { separateSecrets } from '../book/secrets/page-secrets'
import { findSecretFiles, isListedAs, saysNo } from '../book/secrets/secret-pages'
import { findSummary, type Summary } from '../book/summary'
import { filesWithSummary, SUMMARY_FILE, summaryText } from '../book/summary-file'
import { oncePer } from '../common/once'
import type { Diagnostic } from '../common/diagnostic'
import { isChangesPage } from '../book/changes-page'

export interface OpenPages<Source> {
  source: Source
  /** Callouts, comments and whole pages. */
  passages: number
  /** Whether anything was marked for the GM, or as a draft. */
  hasGmMatter: boolean
  secretPages: string[]
  doubts: Diagnostic[]
}

/** One book, leaving its bases aside, without the files and passages that are marked as secret. */
export function openPagesOf<Source extends BookSource>(source: Source): OpenPages<Source> {
  const pages = filesWithSummary(source).map(readPage)
  const others = [...(source.images ?? []), ...source.characters.map(({ path }) => path)]
  const { isSecret: isMarked, doubts } = findSecretFiles(pages, others)
  const front = frontPageOf(pages)
  const showsRules = front !== undefined && settingTexts(front, 'rules').includes('shown')
  const secretsOf = oncePer((page: Page) => separateSecrets(page, showsRules))
  const included = includedOnlyBySecrets(pages, (page) =>
    isMarked(page.path) ? undefined : secretsOf(page).open,
  )
  const includedPaths = new Set([...included].map(({ path }) => path))
  const isSecret = (path: string): boolean => isMarked(path) || includedPaths.has(path)
  const { summary } = readingOrder(pages)
  const open = pages.filter(({ path }) => !isSecret(path))
  let [comments, gmPassages] = [0, pages.length - open.length]
  const isLost = (written: string): boolean =>
    gmPassages > 0 &&
    pages.some(({ path }) => isListedAs(path, written)) &&
    !open.some(({ path }) => isListedAs(path, written))
  const files = open.map((page) => {
    const secrets = secretsOf(page)
    comments += secrets.comments
    gmPassages += secrets.gmPassages
    doubts.push(...secrets.doubts)
    if (page === summary?.page) return openSummary(summary, secrets.open, pages, isSecret)
    return { path: page.path, text: openHeader(page, isLost) + secrets.open }
  })
  // Left alone, a page would be taken to describe the book.
  if (files.length === 1 && !front) files.push({ path: 'book.md', text: '' })
  // The page of changes that came with a co-writer's copy tells of its secrets too.
  const isOpen = (file: SourceFile): boolean => gmPassages === 0 || !isChangesPage(file)
  return {
    source: {
      ...source,
      ...(source.summary && { summary: undefined }),
      files: front && isSecret(front.path) ? [] : files.filter(isOpen),
      images: source.images?.filter((path) => !isSecret(path)),
      characters: source.characters.filter(({ path }) => !isSecret(path)),
      diagnostics: source.diagnostics.filter(({ file }) => !isSecret(file)),
    },
    passages: comments + gmPassages,
    hasGmMatter: gmPassages > 0 || others.some(isSecret),
    secretPages: pages.map(({ path }) => path).filter(isSecret),
    doubts,
  }
}

/** A summary is no page of the book, so nothing else would take secret chapters off it. */
function openSummary(
  { page, title }: Summary,
  body: string,
  pages: Page[],
  isSecret: (path: string) => boolean,
): SourceFile {
  const open = findSummary(pages.map((each) => (each === page ? { ...page, body } : each)))
  const above: number[] = []
  const entries = (open?.entries ?? []).flatMap((entry) => {
    while ((above.at(-1) ?? -1) >= entry.level) above.pop()
    if (isSecret(entry.path)) return []
    return { ...entry, level: above.push(entry.level) - 1 }
  })
  return { path: SUMMARY_FILE, text: summaryText({ title, entries }) }
}

/** Front matter without its comments, its notes for the GM, or the names of secret chapters. */
function openHeader(page: Page, isLost: (chapter: string) => boolean): string {
  const [, opener, yaml = '', closer] = /^(\s*---.*\n)([^]*\n)(.+\n?)$/.exec(page.header) ?? []
  if (opener === undefined) return page.header
  // An unquoted colour is a comment to YAML, but it is how people type one.
  const quoted = yaml.replace(/^(accent *: +)(#\w+)/im, "$1'$2'")
  const document = parseDocument(quoted, { schema: 'failsafe' })
  let isChanged = false
  const drop = (): symbol => ((isChanged = true), visit.REMOVE)
  const isChapterList = (key: unknown): boolean => isBookPage(page) && String(key) === 'chapters'
  visit(document, {
    Pair(_, pair) {
      const { key, value } = pair
      // `gm: false` stays, or the page's tags would stop the exports of whoever receives it.
      if (isGmName(String(key)) && !saysNo(String(value))) return drop()
      if (!isChapterList(key) || !isSeq(value)) return undefined
      const kept = value.items.filter((item) => !isLost(String(item)))
      isChanged ||= kept.length < value.items.length
      value.items = kept
      return undefined
    },
    Node(_, node) {
      isChanged ||= Boolean(node.comment ?? node.commentBefore)
      node.comment = node.commentBefore = undefined
      if (!isScalar(node)) return
      for (const { from, to } of findComments(String(node.value)).spans.toReversed()) {
        node.value = String(node.value).slice(0, from) + String(node.value).slice(to)
        isChanged = true
      }
    },
  })
  isChanged ||= Boolean(document.comment ?? document.commentBefore)
  if (!isChanged) return page.header
  document.comment = document.commentBefore = null
  // What cannot be read cannot be vetted.
  const written = document.errors.length > 0 ? '' : document.toString({ lineWidth: 0 })
  const header = /^(?:\{\}|null)?\s*$/.test(written) ? '' : opener + written + closer
  return header + `${CUT_LINE}\n`.repeat(Math.max(0, page.offset - countLineEnds(header)))
}
