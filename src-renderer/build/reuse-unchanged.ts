/**
 * Gives `next`, with each part that equals the same part of `previous` replaced by that older
 * object, so that Vue skips the components that show it. Functions are not compared, and so those
 * of the result may be out of date.
 */
export function reuseUnchanged<Value>(previous: unknown, next: Value): Value {
  if (!isObject(previous) || !isObject(next)) return next
  if (Array.isArray(previous) !== Array.isArray(next)) return next
  const parts = Object.entries(next).map(
    ([key, part]) => [key, reuseUnchanged(previous[key], part)] as const,
  )
  const unchanged =
    parts.length === Object.keys(previous).length &&
    parts.every(
      ([key, part]) => key in previous && (typeof part === 'function' || part === previous[key]),
    )
  if (unchanged) return previous as Value
  return (Array.isArray(next) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as Value
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}
