import type { BookInfo } from '@core/book/model'

/** The value for `--book-accent`. `initial` leaves the app's own colour in force. */
export function accentOf(info: BookInfo | undefined): string {
  return info?.accent !== undefined && CSS.supports('color', info.accent) ? info.accent : 'initial'
}
