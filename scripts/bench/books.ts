import { execFile } from 'node:child_process'
import path from 'node:path'
import { promisify } from 'node:util'
import { installFolder } from '@main/files/installation'
import { readBook } from '@main/files/read-book'
import { electronCommand } from '@main/runtime/electron-command'
import type { Benchmark } from './benchmarks'
import { corpus, hasPeers, peer } from './peers'
import { rulewright } from './timed'

export function bookBenchmarks(scratch: string): Benchmark[] {
  if (!hasPeers) return []
  const cold = (book: string): Benchmark => ({
    name: `book PDF, ${path.basename(book)}`,
    work: rulewright(['pdf', book, '--paper', 'letter'], scratch, 'book.pdf'),
    baseline: { name: 'pandoc with Typst', work: peer('pandoc-typst', book, scratch) },
    target: 0.75,
  })
  const book = corpus('dnd5-single')
  const edited = { name: 'book PDF after an edit, dnd5-single', work: () => afterEdit(book) }
  return [cold(book), cold(corpus('fate/fate-core.md')), { ...cold(book), ...edited, target: 0.25 }]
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
