import type { Properties } from 'hast'
import type { Emphasis, Node, Nodes, PhrasingContent, Text } from 'mdast'
import type { BreakKind, CoverKind } from '../model'
import type { UnshownKind } from './unshown'

/** What a line that opens a block says of it. With no `kind`, the block only arranges its content. */
export interface BlockOpening {
  /** A block is closed by the next closer of its own family. */
  family: string
  kind?: string
  title?: PhrasingContent[]
  id?: string
  isWide?: boolean
  /** The other tool's own contents or running footer, whose page numbers mean nothing here. */
  furniture?: 'contents' | 'footer'
  cover?: CoverKind
}

/** A line that lays out another tool's page, and shows nothing itself. */
export interface LayoutLine extends Node {
  type: 'layoutLine'
  opens?: BlockOpening
  closes?: string
  breaks?: BreakKind
  /** For the block above it. */
  properties?: Properties
}

/** A mark among words whose meaning depends on its neighbours. Alone, it is the text `value`. */
export interface InlineSign extends Node {
  type: 'inlineSign'
  value: string
  /** Signs of one name pair up, and the opener's `wrap` gives what stands for the pair. */
  pair?: {
    name: string
    closes?: boolean
    wrap?: (children: PhrasingContent[]) => PhrasingContent[]
  }
  /** Styles in braces, for the picture or the span before it. */
  attributes?: string
  /** The `::` between a term and its text. */
  endsTerm?: boolean
}

declare module 'mdast' {
  interface RootContentMap {
    layoutLine: LayoutLine
    inlineSign: InlineSign
  }
  interface BlockContentMap {
    layoutLine: LayoutLine
  }
  interface PhrasingContentMap {
    inlineSign: InlineSign
  }
  interface Data {
    /** Set on markup that cannot be shown as its own tool shows it. */
    unshown?: UnshownKind
  }
}

export const words = (value: string): Text => ({ type: 'text', value })

export function layoutLine(says?: Omit<LayoutLine, 'type'>): LayoutLine {
  return { type: 'layoutLine', ...says }
}

/** An inline element that Markdown has no node for. */
export function inlineTag(
  hName: string,
  children: PhrasingContent[],
  hProperties: Properties = {},
): Emphasis {
  return { type: 'emphasis', children, data: { hName, hProperties } }
}

/** Gives properties to the element that the node will become. */
export function addProperties(node: Nodes, properties: Properties): void {
  const hProperties = { ...node.data?.hProperties, ...properties }
  node.data = { ...node.data, hProperties }
}
