import type { Element, ElementContent } from 'hast'
import type { Section } from '../../book/model'
import { isElement } from '../../book/section/tree'
import type { Edition } from '../edition/edition'
import { footnoteOf } from '../edition/footnotes'
import { blocksOf } from '../../reference/passages'
import { sectionsById } from '../../book/lineage'

const ANCHORABLE = new Set(['p', 'li', 'tr', 'dt'])

/** The places that links, footnote marks and the index lead to. */
export class PrintAnchors {
  private readonly anchors = new Map<Element, string>()
  private readonly blocks = new Map<Section, Element[]>()
  private readonly calledFootnotes = new Set<Element>()

  constructor(
    private readonly edition: Edition,
    private readonly printed: Set<Section>,
  ) {
    for (const section of printed) this.collect(blocksOf(edition.contentOf(section)))
  }

  /** The name of a line's place, or nothing if it is not printed. Ask before the text is set. */
  at(sectionId: string, line: number, file?: string): string | undefined {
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
    const name = this.anchors.get(block) ?? this.freshName(sectionId, block)
    this.anchors.set(block, name)
    return name
  }

  of({ properties: { href, dataTargetLine } }: Element): string | undefined {
    return this.at(String(href).slice(1), Number(dataTargetLine ?? 0))
  }

  anchorOn(block: Element): string | undefined {
    return this.anchors.get(block)
  }

  footnoteOf(mark: Element): Element | undefined {
    return footnoteOf(this.edition, mark)
  }

  /** Such a footnote goes to the foot of the page. Any other stays where it was written. */
  isCalled(footnote: Element): boolean {
    return this.calledFootnotes.has(footnote)
  }

  private freshName(sectionId: string, { tagName, properties }: Element): string {
    return [sectionId, tagName, properties.dataLine, properties.dataFile ?? ''].join(':')
  }

  private collect(nodes: ElementContent[], inFootnote = false): void {
    for (const node of nodes) {
      if (!isElement(node)) continue
      const footnote = !inFootnote && 'dataFootnoteRef' in node.properties && this.footnoteOf(node)
      if (footnote) this.calledFootnotes.add(footnote)
      else if ('dataTargetLine' in node.properties) this.of(node)
      this.collect(node.children, inFootnote || 'dataFootnote' in node.properties)
    }
  }
}

/** Leaves out what may be printed more than once. */
function anchorable(nodes: ElementContent[]): Element[] {
  return nodes.filter(isElement).flatMap((node) => {
    const { tagName, properties, children } = node
    if (tagName === 'thead' || 'dataFootnote' in properties) return []
    const inner = tagName === 'p' || tagName === 'tr' ? [] : anchorable(children)
    return ANCHORABLE.has(tagName) ? [node, ...inner] : inner
  })
}
