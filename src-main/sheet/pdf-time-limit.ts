import type { TimeLimit } from '@core/common/background-worker'

const SECONDS = 20

/** For reading a PDF, since a forged one can keep pdf-lib busy without end. */
export function pdfTimeLimit(shownAs: string): TimeLimit {
  const message = `${shownAs} takes more than ${SECONDS} seconds, or too much memory, to read. Ask for the character file instead.`
  return { seconds: SECONDS, message }
}
