// Some PDF readers drop attachments when they save, but keep fields. So a fillable sheet has a
// second copy of its character as the value of a hidden field, in letters that no reader rewrites.

const OPENING = 'rulewright-character:'
const CLOSING = ';'

export function packCharacter(text: string): string {
  return OPENING + Buffer.from(text).toString('base64') + CLOSING
}

export function isPackedCharacter(value: string): boolean {
  return value.startsWith(OPENING)
}

/** Gives nothing if a reader has cut the value short. */
export function unpackCharacter(value: string): string | undefined {
  if (!value.endsWith(CLOSING)) return undefined
  return Buffer.from(value.slice(OPENING.length, -CLOSING.length), 'base64').toString()
}
