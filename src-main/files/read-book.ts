import path from 'node:path'
import { frontPageOf } from '@core/book/book-info'
import { readPage } from '@core/book/front-matter'
import type { BookSource } from '@core/book/model'
import { type Diagnostic, diagnostic } from '@core/common/diagnostic'
import { type BaseName, basesNamedIn, meetsVersion } from '@core/book/extends-setting'
import { type BaseSource, basePath } from '@core/book/layers'
import { didYouMean, foldName } from '@core/common/names'
import { faultLine } from './faults'

import { peekBook } from './peek-book'
import { readOwnFiles } from './read-own-files'
import { booksFolder } from './user-places'

/**
 * Reads a folder, or one Markdown file, as a book, with the books that it extends. A file or a base
 * that cannot be used is a diagnostic and the rest opens; a location that is no book at all throws
 * `UserError`.
 */
export async function readBook(location: string): Promise<BookSource> {
  const source = await readOwnFiles(location)
  if (namedBases(source).length === 0) return source
  const bases: BaseSource[] = []
  const { id } = await peekBook(location)
  await readBases(source, [{ id, location: path.resolve(location) }], bases)
  if (bases.length === 0) return source
  const inherited = bases
    .toReversed()
    .flatMap((base) =>
      base.characters.map(({ path, text }) => ({ path: basePath(base.id, path), text })),
    )
  return { ...source, characters: [...source.characters, ...inherited], bases }
}

type Link = Pick<BaseSource, 'id' | 'location'>

/** Adds what `source` extends to `bases`, the lowest first. `chain` leads from the opened book to it. */
async function readBases(source: BookSource, chain: Link[], bases: BaseSource[]): Promise<void> {
  for (const name of namedBases(source)) {
    const isNamed = ({ id }: Link): boolean => foldName(id) === foldName(name.id)
    const fault = (
      code: string,
      message: string,
      severity: Diagnostic['severity'] = 'error',
    ): void => void source.diagnostics.push(diagnostic(severity, code, message, name))
    if (chain.some(isNamed)) {
      const circle = [...chain.slice(chain.findIndex(isNamed)), name].map(({ id }) => `"${id}"`)
      fault(
        'extends-cycle',
        `A book cannot lie on itself: ${circle.join(' extends ')}. Give each book an id of its own, or remove one "extends".`,
      )
      continue
    }
    if (bases.some(isNamed)) continue
    if (/[/\\]/.test(name.id)) {
      fault(
        'missing-base',
        `"extends" takes a book's id, not a path. Write the id that the other book's book.md gives.`,
      )
      continue
    }
    const seen = new Set<string>()
    const { findBase } = await import('./find-base')
    const found = await findBase(
      name,
      chain.map(({ location }) => location),
      seen,
    )
    if (!found) {
      const remedy = `Put its folder beside this book's or in ${booksFolder()}, or open it once.`
      fault(
        'missing-base',
        `There is no book with the id "${name.id}" to extend. ${didYouMean(name.id, seen, remedy)}`,
      )
      continue
    }
    const { info, location } = found
    if (!meetsVersion(name, info.version)) {
      const message = `These rules were written for version ${name.version} of "${info.title}", but lie on ${info.version ?? 'one with no version'}. Check that they still fit, then change the version here.`
      fault('base-version', message, 'warning')
    }
    try {
      const base = { ...(await readOwnFiles(location)), id: info.id, location }
      await readBases(base, [...chain, base], bases)
      bases.push(base)
    } catch (error) {
      fault('missing-base', `The base "${name.id}" cannot be opened. ${faultLine(error)}`)
    }
  }
}

function namedBases({ files }: BookSource): BaseName[] {
  const front = frontPageOf(files)
  return basesNamedIn(front && readPage(front))
}
