/** What an import can leave out: a name for one, a name for several, and what to know or do. */
const KINDS = {
  hidden: ['hidden passage', 'hidden passages', 'Put what the GM needs in a [!gm] box.'],
  deleted: ['tracked deletion', 'tracked deletions', 'Changes are read as accepted.'],
  comment: ['comment', 'comments', 'Copy any that you need from the document.'],
  contents: ['table of contents', 'tables of contents', 'The book makes its own.'],
  margin: ['page header or footer', 'page headers and footers', 'The book makes its own.'],
  equation: ['equation', 'equations', 'Type what you need as text.'],
  drawing: ['chart or drawing', 'charts and drawings', 'Save what you need as a picture.'],
  media: ['embedded file or video', 'embedded files and videos', 'Link to what you need.'],
  picture: [
    'picture that is missing or cannot be shown',
    'pictures that are missing or cannot be shown',
    'Add a PNG or JPEG copy to the book.',
  ],
  link: [
    'link that leads nowhere in a book',
    'links that lead nowhere in a book',
    'The words are kept.',
  ],
  headingNumber: ['heading’s number', 'headings’ numbers', 'Type any that your text refers to.'],
  listLetter: [
    'letter or Roman numeral in a list',
    'letters and Roman numerals in lists',
    'Lists count 1, 2, 3.',
  ],
  styling: [
    'use of underlining, colour or small capitals',
    'uses of underlining, colour or small capitals',
    'The words are kept.',
  ],
} as const

type DroppedKind = keyof typeof KINDS

/** How many of each kind were left out. It holds none of their words, which may be secret. */
export type Dropped = Partial<Record<DroppedKind, number>>

export function countDropped(dropped: Dropped, kind: DroppedKind, count = 1): void {
  if (count > 0) dropped[kind] = (dropped[kind] ?? 0) + count
}

/** A line for each kind, such as "2 comments. Copy any that you need from the document." */
export function describeDropped(dropped: Dropped): string[] {
  return Object.entries(KINDS).flatMap(([kind, [one, several, advice]]) => {
    const count = dropped[kind as DroppedKind]
    return count ? `${count} ${count === 1 ? one : several}. ${advice}` : []
  })
}
