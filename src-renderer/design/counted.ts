/** `1 error`, `2 errors`: for nouns with a regular plural. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`
}
