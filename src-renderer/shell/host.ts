import type { Host } from '@core/host/contract'

/** The desktop's files, dialogs and printing. Views that also run in a browser may not import it. */
export const { host } = window as unknown as { host: Host }
