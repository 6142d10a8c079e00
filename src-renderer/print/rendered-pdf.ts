import type { MadePdf } from '@core/publish/sheet/model'
import { until } from '@vueuse/core'
import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist'
import { type Ref, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { messageOf } from '../shell/notice-store'

export interface RenderedPdf extends MadePdf {
  document: PDFDocumentProxy
  pages: PDFPageProxy[]
}

export interface Rendering {
  /** The last PDF that came out well. It stays in view until the next one is ready. */
  shown: Ref<RenderedPdf | undefined>
  fault: Ref<string | undefined>
  busy: Ref<boolean>
  retry(): void
  /** Waits for the PDF that answers the present request. Gives nothing if that failed. */
  latest(): Promise<RenderedPdf | undefined>
}

/**
 * Follows `request`. Whatever changes while a PDF is being made makes one more. `make` gives
 * nothing if it was cancelled, and then nothing is shown until the next request or a retry.
 */
export function useRenderedPdf<Request>(
  request: Ref<Request | undefined>,
  make: (request: Request) => Promise<MadePdf | undefined>,
): Rendering {
  const shown = shallowRef<RenderedPdf>()
  const fault = ref<string>()
  const busy = ref(false)
  let outdated = false
  let disposed = false

  function show(next: RenderedPdf | undefined): void {
    void shown.value?.document.destroy()
    shown.value = next
  }

  async function render(asked: Request): Promise<RenderedPdf | undefined> {
    const [made, { openPdf }] = await Promise.all([make(asked), import('./open-pdf')])
    if (!made) {
      outdated = false
      return undefined
    }
    const document = await openPdf(made.pdf)
    const pages = await Promise.all(
      Array.from({ length: document.numPages }, (_, index) => document.getPage(index + 1)),
    )
    return { ...made, document, pages }
  }

  async function refresh(): Promise<void> {
    outdated = true
    if (busy.value) return
    busy.value = true
    while (outdated && !disposed) {
      outdated = false
      try {
        const next = request.value === undefined ? undefined : await render(request.value)
        if (disposed) void next?.document.destroy()
        else show(next)
        fault.value = undefined
      } catch (error) {
        if (!outdated) fault.value = messageOf(error)
      }
    }
    busy.value = false
  }

  async function latest(): Promise<RenderedPdf | undefined> {
    await until(busy).toBe(false)
    return fault.value ? undefined : shown.value
  }

  watch(request, refresh, { immediate: true })
  onScopeDispose(() => {
    disposed = true
    show(undefined)
  })
  return { shown, fault, busy, latest, retry: () => void refresh() }
}
