import { execFile } from 'node:child_process'
import path from 'node:path'
import { promisify } from 'node:util'
import { installFolder } from '@main/files/installation'
import { readBook } from '@main/files/read-book'
import { electronCommand } from '@main/runtime/electron-command'
import type { Comparison, Timed } from './comparisons'
import { corpus, hasPeers, peer } from './peers'

/** `rulewright` times the command line with the words that it is given. */
export function bookComparisons(
  scratch: string,
  rulewright: (...words: string[]) => Timed,
): Comparison[] {
  if (!hasPeers) return []
  const book = corpus('dnd5-single')
  const pandoc = {
    baselineName: 'pandoc with Typst',
    baseline: peer('pandoc-typst', book, scratch),
  }
  const cold = rulewright('pdf', book, '--paper', 'letter', '-o', path.join(scratch, 'book.pdf'))
  return [
    { name: 'book PDF, dnd5-single', work: cold, ...pandoc },
    { name: 'book PDF after an edit, dnd5-single', work: () => afterEdit(book), ...pandoc },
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
