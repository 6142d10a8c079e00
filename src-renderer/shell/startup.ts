import { host } from './host'

/** Asked before any other module runs, so that the main process gets the book ready meanwhile. */
export const startup = host.startup()
