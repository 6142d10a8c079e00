import type { Section } from '@core/book/model'
import type { VNode } from 'vue'

export type Rendered = VNode | string

/** What rendering needs from outside the text. It reads no store, so it can run without the app. */
export interface ProseContext {
  section: Section
  /** The lines of the section's file at which a ladder's rungs stand, with their ratings. */
  rungs: Map<number, number>
  /** Takes a path relative to the book. */
  imageUrl(path: string): string
  /** What an inline value shows, or undefined to show its code as typed. */
  inlineValue(code: string): Rendered | undefined
}
