/** A few letters that change when the text does. It is no defence against forgery. */
export function checksumOf(text: string): string {
  const hash = [...text].reduce((sum, char) => Math.imul(sum, 31) + (char.codePointAt(0) ?? 0), 7)
  return (hash >>> 0).toString(36)
}
