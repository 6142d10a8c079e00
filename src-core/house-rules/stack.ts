import type { Book, Section } from '../book/model'

/** The books laid so far, as one. */
export interface Stack extends Pick<Book, 'tables' | 'values' | 'rulesBlocks'> {
  /** By id. */
  sections: Map<string, Section>
}
