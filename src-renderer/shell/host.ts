import type { Host } from '@core/host/contract'

declare global {
  interface Window {
    host: Host
  }
}

/** The renderer's only way to files, dialogs and printing. */
export const host: Host = window.host
