import GithubSlugger, { slug } from 'github-slugger'
import type { Link, Root } from 'mdast'
import { visit } from 'unist-util-visit'
import { parseMarkdown } from '../../book/markdown/parse-markdown'
import type { SourceFile } from '../../book/model'
import { wordsOf } from './words-of'

/** The address of a link, without the title that may follow it. */
const ADDRESS = /(?<=\]\()#[^\s)]*(?=(?: ".*")?\)$)/

/** Points each link to a heading, in files that were one document, at the file that has it now. */
export function relinkChapters(files: SourceFile[]): SourceFile[] {
  if (!files.some(({ text }) => text.includes('](#'))) return files
  const parsed = files.map((file) => ({ ...file, tree: parseMarkdown(file.text) }))
  // Headings of one name are told apart by a count, which starts again in each file.
  const inDocument = new GithubSlugger()
  const places = new Map<string, { path: string; anchor: string }>()
  for (const { path, tree } of parsed) {
    const inFile = new GithubSlugger()
    visit(tree, 'heading', (heading, _, parent) => {
      const words = wordsOf(heading).replace(/\s+/g, ' ').trim()
      const anchor = parent === tree ? inFile.slug(words) : slug(words)
      places.set(`#${inDocument.slug(words)}`, { path, anchor })
    })
  }
  return parsed.map(({ path, text, tree }) => {
    let [relinked, from] = ['', 0]
    for (const { url, position } of linksIn(tree)) {
      const [place, start, end] = [places.get(url), position?.start.offset, position?.end.offset]
      if (!place || end === undefined) continue
      const address = `${place.path === path ? '' : place.path}#${place.anchor}`
      relinked += text.slice(from, start) + text.slice(start, end).replace(ADDRESS, address)
      from = end
    }
    return { path, text: relinked + text.slice(from) }
  })
}

function linksIn(tree: Root): Link[] {
  const links: Link[] = []
  visit(tree, 'link', (link) => void links.push(link))
  return links
}
