/** Does the work when its result is first wanted, and gives that same result from then on. */
export function once<Result>(work: () => Result): () => Result {
  let result: Result | undefined
  return () => (result ??= work())
}

/** Makes a thing once for each source, which must not change, and keeps it while the source lives. */
export function oncePer<Source extends object, Made>(
  make: (source: Source) => Made,
): (source: Source) => Made {
  const made = new WeakMap<Source, Made>()
  return (source) => {
    const known = made.get(source)
    if (known !== undefined || made.has(source)) return known as Made
    const result = make(source)
    made.set(source, result)
    return result
  }
}

const LONGEST_KEPT = 200
const MOST_KEPT = 50_000

/** Makes a thing once for each short text, such as a name or a cell. With too many, it starts again. */
export function oncePerText<Made>(make: (text: string) => Made): (text: string) => Made {
  const made = new Map<string, Made>()
  return (text) => {
    if (text.length > LONGEST_KEPT) return make(text)
    const known = made.get(text)
    if (known !== undefined || made.has(text)) return known as Made
    if (made.size === MOST_KEPT) made.clear()
    const result = make(text)
    made.set(text, result)
    return result
  }
}
