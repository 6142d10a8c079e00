import path from 'node:path'
import type { Benchmark } from './benchmarks'
import { corpus, hasPeers, peer } from './peers'
import { rulewright } from './timed'

export function siteBenchmarks(scratch: string): Benchmark[] {
  if (!hasPeers) return []
  // Not the third of the long books, which VitePress refuses for its missing pictures.
  return ['dnd5-single', 'dnd51-wiki', 'fate/fate-core.md'].map(corpus).map((book) => ({
    name: `site, ${path.basename(book)}`,
    work: rulewright(['site', book], scratch, 'site'),
    baseline: { name: 'VitePress', work: peer('vitepress', book, scratch) },
    target: 0.33,
  }))
}
