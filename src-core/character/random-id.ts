/** Random, so that what is added on two computers stays apart when the files are merged. */
export function randomId(): string {
  return `e${crypto.randomUUID().slice(0, 7)}`
}
