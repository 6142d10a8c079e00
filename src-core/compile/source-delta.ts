import type { BookSource } from '../book/model'

/** No file that opens holds this character. */
const KNOWN = '\0'

/** The source without the texts that the receiver has from `before`. */
export function omitKnownTexts(before: BookSource | undefined, source: BookSource): BookSource {
  return mapTexts(before, source, (text, earlier) => (text === earlier ? KNOWN : text))
}

export function restoreTexts(before: BookSource | undefined, sent: BookSource): BookSource {
  return mapTexts(before, sent, (text, earlier) => (text === KNOWN ? (earlier ?? '') : text))
}

function mapTexts<Source extends BookSource>(
  before: BookSource | undefined,
  source: Source,
  map: (text: string, earlier: string | undefined) => string,
): Source {
  const earlier = new Map(before?.files.map(({ path, text }) => [path, text]))
  return {
    ...source,
    files: source.files.map(({ path, text }) => ({ path, text: map(text, earlier.get(path)) })),
    bases: source.bases?.map((base, index) => mapTexts(before?.bases?.[index], base, map)),
  }
}
