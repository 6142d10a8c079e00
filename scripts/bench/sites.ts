import { rm } from 'node:fs/promises'
import path from 'node:path'
import type { Comparison, Timed } from './comparisons'
import { corpus, hasPeers, peer } from './peers'

/** `rulewright` times the command line with the words that it is given. */
export function siteComparisons(
  scratch: string,
  rulewright: (...words: string[]) => Timed,
): Comparison[] {
  if (!hasPeers) return []
  return ['dnd5-single', 'dnd51-wiki'].flatMap((name) => {
    const [book, folder] = [corpus(name), path.join(scratch, 'site')]
    const work: Timed = async () => {
      // Into an earlier site, it would have nothing to write.
      await rm(folder, { recursive: true, force: true })
      return rulewright('site', book, '-o', folder)()
    }
    const ours = { name: `site, ${name}`, work }
    return [
      { ...ours, baselineName: 'VitePress', baseline: peer('vitepress', book, scratch) },
      { ...ours, baselineName: 'mdBook', baseline: peer('mdbook', book, scratch) },
    ]
  })
}
