import type { Book, BookSource } from '@core/book/model'
import type { Character } from '@core/engine/character'
import { applyDelta } from '@core/compile/book-delta'
import { omitKnownTexts } from '@core/compile/source-delta'
import { UserError } from '@core/common/user-error'
import { wrap, type Remote } from 'comlink'
import type { Checked, Compiler } from './compile-worker'

/** A worker that has died says nothing, so silence for this long counts as a crash. */
const PATIENCE_MS = 10_000
const PATIENCE_MS_A_CHARACTER = 0.05

/**
 * Compiles in a worker of its own, which is sent only the files that changed and sends back only
 * the records that did. A worker that fails is replaced. Await each call before making the next.
 */
export class BackgroundCompiler {
  private worker!: Worker
  private remote!: Remote<Compiler>
  private last?: { source: BookSource; book: Book }
  private playersBook?: Book

  constructor() {
    this.start()
  }

  compile(source: BookSource): Promise<Book> {
    return this.attempt(source).catch(() => this.attempt(source))
  }

  /** Every diagnostic of the book last compiled. */
  async check(): Promise<Checked | undefined> {
    if (!this.last) return undefined
    const { source } = this.last
    const check = (): Promise<Checked> => this.answer(this.remote.check(), source)
    return check().catch(() => this.attempt(source).then(check))
  }

  /** Makes `reference` answer for one audience. For players, gives their edition of the book. */
  async readAs(audience: 'player' | 'writer'): Promise<Book | undefined> {
    if (!this.last) return undefined
    const { remote, last } = this
    if (audience === 'writer') await remote.showWholeBook()
    const delta =
      audience === 'player' && (await this.answer(remote.showPlayersEdition(), last.source))
    this.playersBook = delta ? applyDelta(this.playersBook, delta) : undefined
    return this.playersBook
  }

  /** Without what she holds for the secret rules of the book last compiled. */
  async characterForPlayers(character: Character): Promise<Character> {
    const open = await this.remote.characterForPlayers(character)
    if (typeof open === 'string') throw new UserError(open)
    return open
  }

  /** Answers about the book last compiled. These may be asked for at any time. */
  get reference(): Remote<Compiler>['reference'] {
    return this.remote.reference
  }

  private start(): void {
    this.worker = new Worker(new URL('./compile-worker.ts', import.meta.url), { type: 'module' })
    this.remote = wrap<Compiler>(this.worker)
    this.last = this.playersBook = undefined
  }

  private async attempt(source: BookSource): Promise<Book> {
    const { last } = this
    const delta = await this.answer(
      this.remote.compile(omitKnownTexts(last?.source, source)),
      source,
    )
    this.last = { source, book: applyDelta(last?.book, delta) }
    return this.last.book
  }

  private async answer<Answer>(asked: Promise<Answer>, source: BookSource): Promise<Answer> {
    const files = [source, ...(source.bases ?? [])].flatMap(({ files }) => files)
    const size = files.reduce((sum, { text }) => sum + text.length, 0)
    let timer: ReturnType<typeof setTimeout> | undefined
    const crash = new Promise<never>((_, reject) => {
      const giveUp = (): void => reject(new Error('Reading the book’s text stopped halfway.'))
      this.worker.onerror = giveUp
      timer = setTimeout(giveUp, PATIENCE_MS + size * PATIENCE_MS_A_CHARACTER)
    })
    try {
      return await Promise.race([asked, crash])
    } catch (error) {
      this.worker.terminate()
      this.start()
      throw error
    } finally {
      clearTimeout(timer)
    }
  }
}
