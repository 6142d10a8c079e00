/** The wire between the preload and main. It imports nothing, to keep the preload small. */
export const CALL_CHANNEL = 'host:call'
export const EVENT_CHANNEL = 'host:event'
export const DROP_CHANNEL = 'host:drop'
export const FLUSH_CHANNEL = 'host:flush'

/** Tells the preload, on its command line, which calls its window is served. */
export const CALLS_SWITCH = '--host-calls='

/** A thrown error would cross with Electron's own words in front, so faults cross as values. */
export type CallResult = { value: unknown } | { fault: string }
