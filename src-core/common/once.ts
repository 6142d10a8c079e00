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
