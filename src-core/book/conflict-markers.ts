import { diagnostic, type Diagnostic } from '../common/diagnostic'
import type { Page } from './front-matter'
import { countLineEnds } from './plain-lines'
import { CUT_LINE } from './secrets/cut-lines'
import { linesIn } from './secrets/line-reader'

const CONFLICT = /^<{7}(?: .*)?\n([^]*?)^(?:\|{7}|={7}$)[^]*?^>{7}(?: .*)?$/gm

/**
 * Reports each merge that Git or a sync tool left undecided. Until it is mended the page is read
 * with its first version, so that the markers spoil nothing around them.
 */
export function withoutConflicts(page: Page): Page {
  if (!page.body.includes('<<<<<<<')) return page
  const isExample = (offset: number): boolean => {
    const { fence } = lines.find(({ from }) => from === offset) ?? {}
    return fence?.to !== undefined && !/^rules$/i.test(fence.info)
  }
  const lines = linesIn(page.body)
  const conflicts: Diagnostic[] = []
  const body = page.body.replace(CONFLICT, (whole, first: string, offset: number) => {
    if (isExample(offset)) return whole
    const line = page.offset + countLineEnds(page.body.slice(0, offset)) + 1
    const message =
      'Two versions of this passage were never merged. Keep the one that you want, and delete the other with the lines of <<<<<<<, ======= and >>>>>>>.'
    conflicts.push(
      diagnostic('error', 'merge-conflict', message, { file: page.path, line, column: 1 }),
    )
    const below = countLineEnds(whole) - countLineEnds(first)
    return `${CUT_LINE}\n${first}${Array(below).fill(CUT_LINE).join('\n')}`
  })
  return { ...page, body, diagnostics: [...page.diagnostics, ...conflicts] }
}
