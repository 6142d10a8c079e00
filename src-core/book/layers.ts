import type { BookInfo, BookSource } from './model'
import type { Position } from '../common/diagnostic'

/** A book that another extends, with its own paths. What it extends in turn is listed beside it. */
export interface BaseSource extends Omit<BookSource, 'bases'> {
  id: string
  /** Where it was found. */
  location: string
}

/** What a book of house rules lies on, and what it does to that. */
export interface Layers {
  /** The lowest first. Their files are known by `basePath`. */
  bases: BookInfo[]
  /** Changes to rules blocks are in the compiled rules. */
  changes: Change[]
  /** Headings that became one with a namesake in another file, which their section now names. */
  merged: (Position & { sectionId: string; endLine: number })[]
}

/** One thing that house rules do. Its position is where they say so. */
export interface Change extends Position {
  subject: 'value' | 'row' | 'table' | 'section' | 'rule'
  kind: 'added' | 'changed' | 'removed'
  name: string
  was?: string
  now?: string
  /** The lines of the base's rules that no longer hold as written. */
  replaces?: Position[]
  /** Where a reader sees the result. */
  sectionId: string
}

/** How a base's file is named in the book that extends it: `@some-game/combat.md`. */
export function basePath(id: string, path: string): string {
  return `@${id}/${path}`
}

/** The base that a file belongs to. The book's own files have none. */
export function baseOf<Base extends { id: string }>(
  bases: readonly Base[] | undefined,
  file: string,
): Base | undefined {
  return bases?.find(({ id }) => file.startsWith(basePath(id, '')))
}

/** A file's path within its own book. */
export function withoutBase(path: string): string {
  return path.replace(/^@[^/]+\//, '')
}
