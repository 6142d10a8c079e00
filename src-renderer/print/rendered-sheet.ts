import type { SheetRequest } from '@core/host/contract'
import { until } from '@vueuse/core'
import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist'
import { type Ref, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { host } from '../host'
import { messageOf } from '../notice-store'

export interface RenderedSheet {
  pdf: Uint8Array
  document: PDFDocumentProxy
  pages: PDFPageProxy[]
}

interface Rendering {
  /** The last sheet that came out well. It stays in view until the next one is ready. */
  sheet: Ref<RenderedSheet | undefined>
  fault: Ref<string | undefined>
  busy: Ref<boolean>
  retry(): void
  /** Waits for the sheet that answers the present request. Gives nothing if that failed. */
  latest(): Promise<RenderedSheet | undefined>
}

/** Follows `request`. Whatever changes during a render makes one more, and voids that one. */
export function useRenderedSheet(request: Ref<SheetRequest | undefined>): Rendering {
  const sheet = shallowRef<RenderedSheet>()
  const fault = ref<string>()
  const busy = ref(false)
  let outdated = false
  let disposed = false

  function show(next: RenderedSheet | undefined): void {
    void sheet.value?.document.destroy()
    sheet.value = next
  }

  async function refresh(): Promise<void> {
    outdated = true
    if (busy.value) return
    busy.value = true
    while (outdated && !disposed) {
      outdated = false
      try {
        const next = request.value && (await render(request.value))
        if (outdated || disposed) void next?.document.destroy()
        else show(next)
        fault.value = undefined
      } catch (error) {
        if (!outdated) fault.value = messageOf(error)
      }
    }
    busy.value = false
  }

  async function latest(): Promise<RenderedSheet | undefined> {
    await until(busy).toBe(false)
    return fault.value ? undefined : sheet.value
  }

  watch(request, refresh, { immediate: true })
  onScopeDispose(() => {
    disposed = true
    show(undefined)
  })
  return { sheet, fault, busy, latest, retry: () => void refresh() }
}

async function render(request: SheetRequest): Promise<RenderedSheet> {
  const [pdf, { openPdf }] = await Promise.all([host.renderSheet(request), import('./open-pdf')])
  const document = await openPdf(pdf)
  const pages = await Promise.all(
    Array.from({ length: document.numPages }, (_, index) => document.getPage(index + 1)),
  )
  return { pdf, document, pages }
}
