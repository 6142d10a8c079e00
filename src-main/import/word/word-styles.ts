import { attributeOf, childAt, childrenNamed } from './word-xml'

export class WordStyles {
  private readonly byId = new Map<string | undefined, Element>()
  readonly defaultParagraphStyle?: string

  constructor(root?: Element) {
    for (const style of childrenNamed(root, 'style')) {
      const id = attributeOf(style, 'styleId')
      if (id) this.byId.set(id, style)
      const isDefault = /^(?:1|true|on)$/.test(attributeOf(style, 'default') ?? '')
      if (isDefault && attributeOf(style, 'type') === 'paragraph') this.defaultParagraphStyle = id
    }
  }

  ofParagraph(paragraph: Element | undefined): string | undefined {
    return attributeOf(childAt(paragraph, 'pPr', 'pStyle')) ?? this.defaultParagraphStyle
  }

  /** A setting of a style, or of the nearest one that it is based on. */
  setting(id: string | undefined, ...path: string[]): Element | undefined {
    return this.lineage(id)
      .map((style) => childAt(style, ...path))
      .find(Boolean)
  }

  /** A style, and then those that it is based on. */
  lineage(id: string | undefined): Element[] {
    const seen = new Set<Element>()
    for (let style = this.byId.get(id); style && !seen.has(style);) {
      seen.add(style)
      style = this.byId.get(attributeOf(childAt(style, 'basedOn')))
    }
    return [...seen]
  }
}
