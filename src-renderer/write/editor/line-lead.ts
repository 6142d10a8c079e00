/** The marks that stand before a line's words, in their order. */
export interface LineLead {
  /** Up to the last quote mark, with its space. */
  quotes: string
  /** What is left before the marker. It holds the markers of outer items that start on this line. */
  indent: string
  /** A bullet or a number, with the spaces after it. */
  marker: string
  taskBox: string
  whole: string
}

const MARKER = String.raw`(?:[-*+]|\d{1,9}[.)])[ \t]+`
const QUOTES = new RegExp(String.raw`^(?:[ \t]*(?:${MARKER})*> ?)*`)
const ITEM = new RegExp(String.raw`^([ \t]*)(?:((?:${MARKER})*)(${MARKER})(\[[ xX]\] +)?)?`)

export function readLead(line: string): LineLead {
  const quotes = QUOTES.exec(line)?.[0] ?? ''
  const [item = '', spaces = '', outer = '', marker = '', taskBox = ''] =
    ITEM.exec(line.slice(quotes.length)) ?? []
  return { quotes, indent: spaces + outer, marker, taskBox, whole: quotes + item }
}

/** The same marks for a further line of the same item: quotes stay, and markers become spaces. */
export function blankMarkers(lead: string): string {
  return lead.replace(/[^\s>]/g, ' ')
}

export function nextMarker(marker: string): string {
  return marker.replace(/\d+/, (number) => String(Number(number) + 1).padStart(number.length, '0'))
}
