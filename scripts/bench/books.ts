import { execFile } from 'node:child_process'
import path from 'node:path'
import { promisify } from 'node:util'
import { installFolder } from '@main/files/installation'
import { readBook } from '@main/files/read-book'
import { electronCommand } from '@main/runtime/electron-command'
import type { Comparison } from './comparisons'
import { corpus, hasPeers, peer } from './peers'
import { rulewright } from './timed'

export function bookComparisons(scratch: string): Comparison[] {
  if (!hasPeers) return []
  const pdf = path.join(scratch, 'book.pdf')
  const against = (book: string): Pick<Comparison, 'baselineName' | 'baseline'> => ({
    baselineName: 'pandoc with Typst',
    baseline: peer('pandoc-typst', book, scratch),
  })
  const cold = (book: string): Comparison => ({
    name: `book PDF, ${path.basename(book)}`,
    work: rulewright(['pdf', book, '--paper', 'letter', '-o', pdf]),
    ...against(book),
  })
  const book = corpus('dnd5-single')
  return [
    cold(book),
    { name: 'book PDF after an edit, dnd5-single', work: () => afterEdit(book), ...against(book) },
    cold(corpus('fate/fate-core.md')),
  ]
}

async function afterEdit(book: string): Promise<number> {
  const [file] = (await readBook(book)).files
  const script = path.join(import.meta.dirname, 'electron/typeset-again.js')
  const { executable, parameters, env } = await electronCommand(script, { headless: true })
  parameters.push(
    `--book=${path.join(book, file?.path ?? '')}`,
    `--job=${path.join(installFolder, 'out/main/typeset-job.js')}`,
  )
  return Number((await promisify(execFile)(executable, parameters, { env })).stdout)
}
