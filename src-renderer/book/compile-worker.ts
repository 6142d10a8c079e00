import { createBookCompiler } from '@core/compile/compile-book'
import type { Book, BookSource } from '@core/book/model'
import { checkBook, type BookCheck } from '@core/checks/check-book'
import type { Character } from '@core/engine/character'
import { bookDelta, type BookDelta } from '@core/compile/book-delta'
import { restoreTexts } from '@core/compile/source-delta'
import { oncePer } from '@core/common/once'
import { characterForPlayers } from '@core/players-edition/open-characters'
import {
  type AudienceEdition,
  playersEditionOf,
  refuseIfStopped,
  reviewSecrets,
} from '@core/players-edition/players-edition'
import { BookReference } from '@core/publish/edition/book-reference'
import { compileRules } from '@core/compile/compile-rules'
import { expose, proxy } from 'comlink'

export type Secrets = Pick<AudienceEdition, 'keptBack' | 'stops'>
export type Checked = Pick<BookCheck, 'diagnostics' | 'passing'> & { secrets: Secrets }

interface CompiledSource {
  source: BookSource
  book: Book
}

const compileChanges = createBookCompiler()
const compileForPlayers = createBookCompiler()
let latest: CompiledSource | undefined
/** The players' edition as it was last sent, while that is what is being read. */
let playersBook: Book | undefined

const rulesOf = oncePer(({ book }: CompiledSource) => compileRules(book))
const editionOf = oncePer((compiled: CompiledSource) =>
  playersEditionOf(compiled.source, compileForPlayers, rulesOf(compiled)),
)

function current(): CompiledSource {
  if (!latest) throw new Error('The book is still being read. Try again in a moment.')
  return latest
}

const reference = new BookReference(() => playersBook ?? current().book)

const compiler = {
  reference: proxy(reference),

  /** Takes what `omitKnownTexts` gives, and answers with the difference from the last book. */
  compile(sent: BookSource): BookDelta {
    const before = latest
    const source = restoreTexts(before?.source, sent)
    latest = { source, book: compileChanges(source) }
    return bookDelta(before?.book, latest.book)
  },

  /** Every diagnostic of the book last compiled. It runs the examples, so the text comes first. */
  check(): Checked {
    const compiled = current()
    const { diagnostics, passing } = checkBook(rulesOf(compiled), compiled.source.characters)
    const secrets = reviewSecrets(compiled.source, compileForPlayers, rulesOf(compiled))
    return { diagnostics: [...diagnostics, ...secrets.stops], passing, secrets }
  },

  /** Turns `reference` to the players' edition, and gives its difference from the last one. */
  showPlayersEdition(): BookDelta {
    const before = playersBook
    playersBook = editionOf(current()).rules.book
    return bookDelta(before, playersBook)
  },

  /** Throws `UserError` if the character cannot go to her player. */
  characterForPlayers(character: Character): Character {
    return characterForPlayers(refuseIfStopped(editionOf(current())), character)
  },

  showWholeBook(): void {
    playersBook = undefined
  },
}

export type Compiler = typeof compiler

expose(compiler)
