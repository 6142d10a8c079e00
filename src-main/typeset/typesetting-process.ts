import { utilityProcess } from 'electron'
import path from 'node:path'
import { expose, wrap, type Remote } from 'comlink'
import { BackgroundWorker } from '@core/common/background-worker'
import type { BookRequest } from '@core/host/contract'
import { createQueue } from '@core/common/queue'
import type { MadePdf } from '@core/publish/sheet/model'
import type { TypesetStage, TypesetBook } from '@core/publish/book/model'
import { UserError } from '@core/common/user-error'
import { buildFolder } from '../files/installation'
import { createEndpoint } from '../runtime/endpoint'

/** What `jobs/typeset-job.ts` exposes. */
export interface Typesetter {
  typeset(request: BookRequest): Promise<TypesetBook>
  bindSheet(book: TypesetBook, sheet: MadePdf): Promise<TypesetBook>
}

export type StageListener = (stage: TypesetStage) => void

/** A long book's cache takes a gigabyte, which only ending the process gives back. */
const IDLE_SECONDS = 90

/** Starts when it is first needed, and again after it was cancelled, crashed or left idle. */
export class TypesettingProcess {
  private worker?: BackgroundWorker<Remote<Typesetter>>
  private idleTimer?: NodeJS.Timeout
  private cancellations = 0
  private readonly inTurn = createQueue()

  constructor(private readonly onStage: StageListener) {}

  /** `sheet` is bound in at the back. Gives nothing if it is cancelled. */
  typeset(request: BookRequest, sheet?: Promise<MadePdf>): Promise<TypesetBook | undefined> {
    const cancelledBefore = this.cancellations
    // It is awaited below, but may fail before that.
    sheet?.catch(() => undefined)
    return this.inTurn(async () => {
      if (this.cancellations > cancelledBefore) return undefined
      clearTimeout(this.idleTimer)
      if (!this.worker || this.worker.isStopped) this.worker = this.start()
      try {
        return await this.worker.call(async (typesetter) => {
          const book = await typesetter.typeset(request)
          return sheet ? typesetter.bindSheet(book, await sheet) : book
        })
      } catch (error) {
        if (this.cancellations > cancelledBefore) return undefined
        throw error
      } finally {
        this.idleTimer = setTimeout(() => this.worker?.stop(), IDLE_SECONDS * 1000)
      }
    })
  }

  /** Typst cannot be interrupted, so this ends its process. */
  cancel(): void {
    this.cancellations += 1
    this.worker?.stop()
  }

  private start(): BackgroundWorker<Remote<Typesetter>> {
    const script = path.join(buildFolder, 'main/typeset-job.js')
    const child = utilityProcess.fork(script, [], { serviceName: 'Typesetting' })
    const endpoint = createEndpoint(child)
    expose(this.onStage, endpoint)
    const worker = new BackgroundWorker(wrap<Typesetter>(endpoint), () => {
      if (!child.kill()) child.once('spawn', () => child.kill())
    })
    child.once('exit', (code) => {
      const message = `Typesetting stopped with code ${code}. Try again. If the book is long, close other programs first, to free memory.`
      worker.stop(new UserError(message))
    })
    return worker
  }
}
