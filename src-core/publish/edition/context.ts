import type { Element, ElementContent, Properties } from 'hast'
import type { Section } from '../../book/model'
import type { ResolvedBook } from '../../reference/model'
import type { Rules } from '../../rules/model'

export interface Embedding {
  /** The sections that this one is being shown in, outermost first. */
  within: Section[]
  /** How much more the outermost may embed. Beyond it, an embed stays a link. */
  room: { lines: number }
}

/** Read it only for a node that needs it. A section that never does is not resolved again after an edit. */
export interface ResolveContext {
  rules: Rules
  book: ResolvedBook
  section: Section
  withRules: boolean
  embedding: Embedding
  /** The resolved blocks of another section, to be shown in this one. */
  embedded(section: Section): ElementContent[]
}

/** An element's replacement, or undefined to keep it. Its children are already resolved. */
export type Resolver = (node: Element, context: ResolveContext) => ElementContent | undefined

export function withClass(node: Element, name: string, more?: Properties): Element {
  return { ...node, properties: { ...node.properties, className: [name], ...more } }
}

export function hasClass({ properties: { className } }: Element, name: string): boolean {
  return Array.isArray(className) && className.includes(name)
}
