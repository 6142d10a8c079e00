import { utilityProcess, type UtilityProcess } from 'electron'
import path from 'node:path'
import type { BookRequest } from '@core/host/contract'
import { createQueue } from '@core/common/queue'
import type { MadePdf } from '@core/publish/sheet/model'
import type { TypesetStage, TypesetBook } from '@core/publish/book/model'
import { UserError } from '@core/common/user-error'
import { buildFolder } from '../files/installation'

export type TypesetOrder = { request: BookRequest } | { book: TypesetBook; sheet: Uint8Array }
export type Report = { stage: TypesetStage } | { book: TypesetBook } | { fault: string }

/** A long book's cache takes a gigabyte, which only ending the process gives back. */
const IDLE_SECONDS = 90

/** Starts when it is first needed, and again after it was cancelled, crashed or left idle. */
export class TypesettingProcess {
  private child?: UtilityProcess
  private idleTimer?: NodeJS.Timeout
  private cancelled = new AbortController()
  private readonly inTurn = createQueue()

  constructor(private readonly onStage: (stage: TypesetStage) => void) {}

  /** `sheet` is bound in at the back. Gives nothing if it is cancelled. */
  typeset(request: BookRequest, sheet?: Promise<MadePdf>): Promise<TypesetBook | undefined> {
    const { signal } = this.cancelled
    // It is awaited below, but may fail before that.
    sheet?.catch(() => undefined)
    return this.inTurn(async () => {
      clearTimeout(this.idleTimer)
      try {
        const book = await this.order({ request }, signal)
        if (!book || !sheet) return book
        const made = await sheet
        const warnings = [...new Set([...book.warnings, ...made.warnings])]
        return await this.order({ book: { ...book, warnings }, sheet: made.pdf }, signal)
      } finally {
        this.idleTimer = setTimeout(() => this.end(), IDLE_SECONDS * 1000)
      }
    })
  }

  /** Typst cannot be interrupted, so this ends its process. */
  cancel(): void {
    this.cancelled.abort()
    this.cancelled = new AbortController()
    this.end()
  }

  private end(): void {
    const { child } = this
    this.child = undefined
    if (child && !child.kill()) child.once('spawn', () => child.kill())
  }

  private start(): UtilityProcess {
    const script = path.join(buildFolder, 'main/typeset-job.js')
    const child = utilityProcess.fork(script, [], { serviceName: 'Typesetting' })
    child.once('exit', () => this.child === child && (this.child = undefined))
    return child
  }

  private async order(order: TypesetOrder, signal: AbortSignal): Promise<TypesetBook | undefined> {
    if (signal.aborted) return undefined
    const child = (this.child ??= this.start())
    return new Promise((resolve, reject) => {
      child.removeAllListeners('message').on('message', (report: Report) => {
        if ('stage' in report) return this.onStage(report.stage)
        child.off('exit', onExit)
        if ('book' in report) resolve(report.book)
        else reject(new UserError(report.fault))
      })
      function onExit(code: number): void {
        if (signal.aborted) resolve(undefined)
        else
          reject(
            new UserError(
              `Typesetting stopped with code ${code}. Try again. If the book is long, close other programs first, to free memory.`,
            ),
          )
      }
      child.once('exit', onExit).postMessage(order)
    })
  }
}
