import { rm } from 'node:fs/promises'
import path from 'node:path'
import type { Comparison } from './comparisons'
import { corpus, hasPeers, peer } from './peers'
import { rulewright } from './timed'

export function siteComparisons(scratch: string): Comparison[] {
  if (!hasPeers) return []
  const folder = path.join(scratch, 'site')
  // Into an earlier site, it would have nothing to write.
  const clear = (): Promise<void> => rm(folder, { recursive: true, force: true })
  // Not the third of the long books, which VitePress refuses for its missing pictures.
  return ['dnd5-single', 'dnd51-wiki', 'fate/fate-core.md'].map(corpus).flatMap((book) => {
    const work = rulewright(['site', book, '-o', folder], clear)
    const ours = { name: `site, ${path.basename(book)}`, work }
    return [
      { ...ours, baselineName: 'VitePress', baseline: peer('vitepress', book, scratch) },
      { ...ours, baselineName: 'mdBook', baseline: peer('mdbook', book, scratch) },
    ]
  })
}
