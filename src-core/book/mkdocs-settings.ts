import { isMap, isScalar, isSeq, parseDocument } from 'yaml'
import { LIMITS } from './limits'
import type { SourceFile } from './model'
import { introducedFolder, MARKDOWN_FILE, resolvePath } from './paths'
import { SUMMARY_FILE, summaryText, type SummaryEntry } from './summary-file'

export const MKDOCS_SETTINGS = /^mkdocs\.ya?ml$/

/**
 * What `mkdocs.yml` says of the site's name and its pages' order and titles, as a `SUMMARY.md`.
 * A group of pages stands under its index page if it opens with one, and is otherwise a part.
 */
export function summaryOfMkdocs(yaml: string): SourceFile {
  // Its Python tags are errors to this parser, which still reads all the rest.
  const settings = parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false })
  const textOf = (node: unknown): string | undefined =>
    isScalar(node) ? String(node.value) : undefined
  const folder = textOf(settings.get('docs_dir', true)) ?? 'docs'
  const entries: SummaryEntry[] = []

  function addAll(list: unknown, level: number, groups: string[], depth: number): void {
    if (!isSeq(list) || depth > LIMITS.nesting) return
    for (const item of list.items) {
      const [pair] = isMap(item) ? item.items : []
      const [title, value] = pair ? [textOf(pair.key), pair.value] : [undefined, item]
      const [first, ...rest] = isSeq(value) ? value.items : []
      const index = textOf(first)
      if (!isSeq(value)) add(textOf(value), title)
      else if (index && introducedFolder(index) !== undefined) {
        add(index, title)
        addAll(Object.assign(value.clone(), { items: rest }), level + 1, groups, depth + 1)
      } else addAll(value, level, level === 0 ? [...groups, title ?? ''] : groups, depth + 1)
    }

    function add(written: string | undefined, title: string | undefined): void {
      const path = written && MARKDOWN_FILE.test(written) && resolvePath(folder, written)
      if (path) entries.push({ path, level, title, part: groups.join(' › ') || undefined })
    }
  }

  addAll(settings.get('nav', true) ?? settings.get('pages', true), 0, [], 0)
  const title = textOf(settings.get('site_name', true))
  return { path: SUMMARY_FILE, text: summaryText({ title, entries }) }
}
