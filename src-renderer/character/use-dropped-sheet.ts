import { useEventListener } from '@vueuse/core'

/** Hands on a PDF that is dropped anywhere on the window. */
export function useDroppedSheet(open: (pdf: File) => void): void {
  useEventListener(window, 'dragover', (event) => {
    const items = [...(event.dataTransfer?.items ?? [])]
    if (items.some(({ type }) => type === 'application/pdf')) event.preventDefault()
  })
  useEventListener(window, 'drop', (event) => {
    const pdf = [...(event.dataTransfer?.files ?? [])].find(({ name }) => /\.pdf$/i.test(name))
    if (!pdf || event.defaultPrevented) return
    event.preventDefault()
    open(pdf)
  })
}
