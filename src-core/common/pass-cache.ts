/** Gives the value remembered under `key`, or else makes and remembers it. */
export type PassCache<Value> = (key: string, make: () => Value) => Value

/**
 * A cache for repeated passes over changing input. Call the result at the start of each pass; what
 * a whole pass does not ask for is forgotten, so memory does not grow with the number of edits.
 */
export function createPassCache<Value>(): () => PassCache<Value> {
  let latest = new Map<string, { value: Value }>()
  return () => {
    const earlier = latest
    const current: typeof latest = new Map()
    latest = current
    return (key, make) => {
      const entry = current.get(key) ?? earlier.get(key) ?? { value: make() }
      current.set(key, entry)
      return entry.value
    }
  }
}
