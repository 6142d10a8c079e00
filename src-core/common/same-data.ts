/** Whether two pieces of plain data are alike. Parts that are the same object are not compared further. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (!isRecord(a) || !isRecord(b)) return false
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameData(item, b[index]))
  }
  for (const key in a) if (!sameData(a[key], b[key])) return false
  for (const key in b) if (!(key in a)) return false
  return true
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}
