import type { Element, ElementContent } from 'hast'
import type { Section } from '../../book/model'
import { isElement } from '../../book/section/tree'
import type { Edition } from '../edition/edition'
import { footnoteOf } from '../edition/footnotes'
import { blocksOf } from '../../reference/passages'
import { sectionsById } from '../../book/lineage'

const ANCHORABLE = new Set(['p', 'li', 'tr', 'dt'])

/** Names the blocks that links and the index lead to, so that each can be given a Typst label. */
export class PrintAnchors {
  private readonly anchors = new Map<Element, string>()
  private readonly blocks = new Map<Section, Element[]>()
  private readonly referencedFootnotes = new Set<Element>()

  constructor(
    private readonly edition: Edition,
    private readonly printed: Set<Section>,
  ) {
    for (const section of printed) this.collect(blocksOf(edition.contentOf(section)))
  }

  /** The label for a line, unless it is not printed. Call it before the line's markup is written. */
  nameAt(sectionId: string, line: number, file?: string): string | undefined {
    const section = sectionsById(this.edition.book).get(sectionId)
    if (!section || !this.printed.has(section)) return undefined
    if (line <= section.line) return sectionId
    const blocks = this.blocks.get(section) ?? anchorable(blocksOf(this.edition.contentOf(section)))
    this.blocks.set(section, blocks)
    const block = blocks.findLast(
      ({ properties: { dataLine, dataFile = section.file } }) =>
        section.line + Number(dataLine) <= line && dataFile === (file ?? dataFile),
    )
    if (!block) return sectionId
    const name = this.anchors.get(block) ?? this.nameFor(sectionId, block)
    this.anchors.set(block, name)
    return name
  }

  targetOf({ properties: { href, dataTargetLine } }: Element): string | undefined {
    return this.nameAt(String(href).slice(1), Number(dataTargetLine ?? 0))
  }

  nameOn(block: Element): string | undefined {
    return this.anchors.get(block)
  }

  footnoteOf(mark: Element): Element | undefined {
    return footnoteOf(this.edition, mark)
  }

  /** A referenced footnote goes to the foot of the page. Any other stays where it was written. */
  isReferenced(footnote: Element): boolean {
    return this.referencedFootnotes.has(footnote)
  }

  private nameFor(sectionId: string, { tagName, properties }: Element): string {
    return [sectionId, tagName, properties.dataLine, properties.dataFile ?? ''].join(':')
  }

  private collect(nodes: ElementContent[], inFootnote = false): void {
    for (const node of nodes) {
      if (!isElement(node)) continue
      const footnote = !inFootnote && 'dataFootnoteRef' in node.properties && this.footnoteOf(node)
      if (footnote) this.referencedFootnotes.add(footnote)
      else if ('dataTargetLine' in node.properties) this.targetOf(node)
      this.collect(node.children, inFootnote || 'dataFootnote' in node.properties)
    }
  }
}

/** A label must be unique, so header rows and footnotes, which can print twice, get none. */
function anchorable(nodes: ElementContent[]): Element[] {
  return nodes.filter(isElement).flatMap((node) => {
    const { tagName, properties, children } = node
    if (tagName === 'thead' || 'dataFootnote' in properties) return []
    const inner = tagName === 'p' || tagName === 'tr' ? [] : anchorable(children)
    return ANCHORABLE.has(tagName) ? [node, ...inner] : inner
  })
}
