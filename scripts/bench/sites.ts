import { spawn } from 'node:child_process'
import { mkdtemp, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { installFolder } from '@main/files/installation'
import { readBook } from '@main/files/read-book'
import type { Benchmark } from './benchmarks'
import { corpus, hasPeers, peer } from './peers'
import { percentile, rulewright } from './timed'

/** As shares of the book's length. */
const EDITED_PLACES = [0.5, 0.1, 0.3, 0.7, 0.9]

export function siteBenchmarks(scratch: string): Benchmark[] {
  if (!hasPeers) return []
  // Not the third of the long books, which VitePress refuses for its missing pictures.
  const cold = ['dnd5-single', 'dnd51-wiki', 'fate/fate-core.md'].map(corpus).map((book) => ({
    name: `site, ${path.basename(book)}`,
    work: rulewright(['site', book], scratch, 'site'),
    baseline: { name: 'VitePress', work: peer('vitepress', book, scratch) },
    target: 0.33,
  }))
  const book = corpus('dnd5-single')
  const watched = {
    name: 'watched site after an edit, dnd5-single',
    work: () => afterEdit(book, scratch),
    baseline: { name: 'mdBook', work: peer('mdbook', book, scratch) },
    target: 0.5,
  }
  return [...cold, watched]
}

/** From a save until `site --watch` prints its line: the median of several edits to a copy of the book. */
async function afterEdit(book: string, scratch: string): Promise<number> {
  const folder = await mkdtemp(path.join(scratch, 'watch-'))
  const file = path.join(folder, 'book.md')
  let text = (await readBook(book)).files[0]?.text ?? ''
  await writeFile(file, text)
  const bin = path.join(installFolder, 'bin/rulewright.js')
  const words = [bin, 'site', file, '-o', path.join(folder, 'site'), '--watch']
  const watcher = spawn(process.execPath, words, {
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 120_000,
  })
  const lines = createInterface(watcher.stdout)[Symbol.asyncIterator]()
  const written = async (): Promise<void> => {
    const { value } = await lines.next()
    if (!/ Wrote /.test(value)) throw new Error(`The site was not written: ${value}`)
  }
  try {
    await written()
    const times: number[] = []
    for (const place of EDITED_PLACES) {
      const at = text.indexOf('. The ', text.length * place)
      text = `${text.slice(0, at)} indeed${text.slice(at)}`
      const start = performance.now()
      await writeFile(file, text)
      await written()
      times.push(performance.now() - start)
    }
    return percentile(times, 0.5)
  } finally {
    watcher.kill()
  }
}
