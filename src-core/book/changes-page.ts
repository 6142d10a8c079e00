import type { SourceFile } from './model'

/** The generated page in a shared book. */
export const CHANGES_PAGE = 'what-changed.md'

/** Whether it is the page that a received book came with, and not one that the writer made. */
export function isChangesPage({ path, text }: SourceFile): boolean {
  return path === CHANGES_PAGE && text.startsWith('# What changed in ')
}
