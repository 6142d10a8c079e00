import { phraseFinder } from '@core/reference/find-text'

/** What stands among the prose without being part of it. */
const ASIDES = '[data-aside], .rules, .embed, .odds, .diagnostic-notes, .title-page'
const BLOCKS = '[data-line], td, th, .section-heading'

/** Where the phrases are in the rendered prose under `root`, also across changes of style. */
export function rangesOf(root: Element, phrases: string[]): Range[] {
  const find = phraseFinder(phrases)
  return textRuns(root).flatMap((nodes) =>
    find(nodes.map(({ data }) => data).join('')).map(([start, end]) => {
      const range = new Range()
      let passed = 0
      for (const node of nodes) {
        if (start >= passed && start < passed + node.length) range.setStart(node, start - passed)
        if (end > passed && end <= passed + node.length) range.setEnd(node, end - passed)
        passed += node.length
      }
      return range
    }),
  )
}

/** How many lines below its section's heading a range's block starts. None in the heading. */
export function offsetOf({ startContainer: { parentElement } }: Range): number | undefined {
  const block = parentElement?.closest('tr') ?? parentElement?.closest<HTMLElement>('[data-line]')
  return block ? Number(block.dataset.line) : undefined
}

function textRuns(root: Element): Text[][] {
  const runs: Text[][] = []
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  let lastBlock: Element | null | undefined
  while (walker.nextNode()) {
    const node = walker.currentNode as Text
    if (node.parentElement?.closest(ASIDES)) continue
    const block = node.parentElement?.closest(BLOCKS)
    if (block !== lastBlock) runs.push([])
    runs.at(-1)?.push(node)
    lastBlock = block
  }
  return runs
}
