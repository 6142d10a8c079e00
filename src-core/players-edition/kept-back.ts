/** A sentence for an export's report, or nothing if it holds the whole book. */
export function keptBackNote(passages: number): string {
  if (passages === 0) return ''
  return `${passages === 1 ? '1 passage is' : `${passages} passages are`} kept back from players.`
}

export function charactersKeptBackNote(paths: string[]): string {
  if (paths.length === 0) return ''
  return `Not sent: ${paths.join(', ')}. To send a character that uses no secret, list her under "characters" in book.md.`
}
