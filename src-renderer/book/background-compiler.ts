import { lettersIn } from '@core/book/limits'
import type { Book, BookSource } from '@core/book/model'
import type { Character } from '@core/engine/character'
import { BackgroundWorker } from '@core/common/background-worker'
import { applyDelta } from '@core/compile/book-delta'
import { omitKnownTexts } from '@core/compile/source-delta'
import { wrap, type Remote } from 'comlink'
import type { Checked, Compiler } from './compile-worker'

/** A web worker that has died says nothing, so silence for this long counts as a crash. */
const TIME_LIMIT = { seconds: 10, lettersPerExtraSecond: 20_000 }
const STOPPED = 'Reading the book’s text stopped halfway.'

/**
 * Compiles in a worker of its own, which is sent only the files that changed and sends back only
 * the records that did. A worker that fails is replaced. Await each call before making the next.
 */
export class BackgroundCompiler {
  private worker = startWorker()
  private last?: { source: BookSource; book: Book }
  private playersBook?: Book

  compile(source: BookSource): Promise<Book> {
    return this.compileOnce(source).catch(() => this.compileOnce(source))
  }

  /** Every diagnostic of the book last compiled. */
  async check(): Promise<Checked | undefined> {
    if (!this.last) return undefined
    const { source } = this.last
    const check = (): Promise<Checked> => this.callOrRestart((remote) => remote.check(), source)
    return check().catch(() => this.compileOnce(source).then(check))
  }

  /** Makes `reference` answer for one audience. For players, gives their edition of the book. */
  async readAs(audience: 'player' | 'writer'): Promise<Book | undefined> {
    if (!this.last) return undefined
    const { source } = this.last
    if (audience === 'writer') await this.worker.call((remote) => remote.showWholeBook())
    const delta =
      audience === 'player' &&
      (await this.callOrRestart((remote) => remote.showPlayersEdition(), source))
    this.playersBook = delta ? applyDelta(this.playersBook, delta) : undefined
    return this.playersBook
  }

  /** The character without her answers to the secret rules of the book last compiled. */
  characterForPlayers(character: Character): Promise<Character> {
    return this.worker.call((remote) => remote.characterForPlayers(character))
  }

  /** Answers about the book last compiled. These may be asked for at any time. */
  get reference(): Remote<Compiler>['reference'] {
    return this.worker.remote.reference
  }

  private async compileOnce(source: BookSource): Promise<Book> {
    const { last } = this
    const changes = omitKnownTexts(last?.source, source)
    const delta = await this.callOrRestart((remote) => remote.compile(changes), source)
    this.last = { source, book: applyDelta(last?.book, delta) }
    return this.last.book
  }

  private async callOrRestart<Result>(
    ask: (remote: Remote<Compiler>) => Promise<Result>,
    source: BookSource,
  ): Promise<Result> {
    const seconds = TIME_LIMIT.seconds + lettersIn(source) / TIME_LIMIT.lettersPerExtraSecond
    try {
      return await this.worker.call(ask, { seconds, message: STOPPED })
    } catch (error) {
      this.worker.stop(error)
      this.worker = startWorker()
      this.last = this.playersBook = undefined
      throw error
    }
  }
}

function startWorker(): BackgroundWorker<Remote<Compiler>> {
  const thread = new Worker(new URL('./compile-worker.ts', import.meta.url), { type: 'module' })
  const worker = new BackgroundWorker(wrap<Compiler>(thread), () => thread.terminate())
  thread.onerror = () => worker.stop(new Error(STOPPED))
  return worker
}
