import Fraction from 'fraction.js'

/** An exact number. Safe integers, which are nearly all of them, stay plain for speed. */
export type Exact = number | Fraction

export function isExact(value: unknown): value is Exact {
  return typeof value === 'number' || value instanceof Fraction
}

/** From digits with an optional sign, and a decimal point or a slash. */
export function parseDecimal(text: string): Exact {
  // Adding 0 turns a negative zero into zero.
  return /^-?\d{1,15}$/.test(text) ? Number(text) + 0 : simplest(new Fraction(text))
}

/** Reads a stored 0.1 as one tenth. */
export function fromNumber(value: number): Exact {
  return Number.isSafeInteger(value) ? value : simplest(new Fraction(value))
}

export function toNumber(value: Exact): number {
  if (typeof value === 'number') return value
  // The chance of a large pool has more digits above and below the line than a float can hold.
  const excess = BigInt(Math.max(0, value.d.toString(16).length * 4 - 900))
  return Number(value.s * (value.n >> excess)) / Number(value.d >> excess)
}

function operation(
  plain: (a: number, b: number) => number,
  exact: (a: Fraction, b: Exact) => Fraction,
): (a: Exact, b: Exact) => Exact {
  return (a, b) => {
    if (typeof a === 'number' && typeof b === 'number') {
      const result = plain(a, b)
      // Adding 0 turns a negative zero into zero.
      if (Number.isSafeInteger(result)) return result + 0
    }
    return simplest(exact(new Fraction(a), b))
  }
}

export const add = operation(
  (a, b) => a + b,
  (a, b) => a.add(b),
)
export const subtract = operation(
  (a, b) => a - b,
  (a, b) => a.sub(b),
)
export const multiply = operation(
  (a, b) => a * b,
  (a, b) => a.mul(b),
)
/** The divisor must not be 0. */
export const divide = operation(
  (a, b) => (a % b === 0 ? a / b : NaN),
  (a, b) => a.div(b),
)

/** Below 0 when `a` is less, 0 when they are equal. */
export function compare(a: Exact, b: Exact): number {
  return typeof a === 'number' && typeof b === 'number' ? a - b : new Fraction(a).compare(b)
}

export function roundUp(value: Exact): Exact {
  return typeof value === 'number' ? value : simplest(value.ceil())
}

export function roundDown(value: Exact): Exact {
  return typeof value === 'number' ? value : simplest(value.floor())
}

const HUGE = 10n ** 5000n

/** Repeated multiplying could otherwise fill the memory with digits. */
export function isHuge(value: Exact): boolean {
  return typeof value !== 'number' && (value.n > HUGE || value.d > HUGE)
}

/** As a book prints it: `2,000`, `−1`, `1/2`, `2 1/2`, and tenths or a finer fraction as a decimal. */
export function formatExact(value: Exact): string {
  if (typeof value === 'number' && value >= 0 && value < 1000) return String(value)
  const isDecimal = typeof value !== 'number' && value.d % 5n === 0n && 1_000_000n % value.d === 0n
  if (typeof value !== 'number' && value.d > 1000n && !isDecimal)
    return String(Number(toNumber(value).toPrecision(4))).replace('-', '−')
  const digits = typeof value === 'number' || isDecimal ? value.toString() : value.toFraction(true)
  return digits.replace(/^-?\d{4,}(?![\d/])/, withCommas).replace('-', '−')
}

/** An amount spent or left, where a third must not run to sixteen digits. */
export function formatAmount(amount: number): string {
  return String(Number(amount.toFixed(4)))
}

/** Never 0% or 100% for what is only unlikely or likely. */
export function formatPercent(share: number): string {
  if (share > 0 && share < 0.0005) return '<0.1%'
  if (share < 1 && share >= 0.9995) return '>99.9%'
  return `${Number((share * 100).toFixed(1))}%`
}

export function ratio(ways: bigint, of: bigint): Exact {
  return simplest(new Fraction(ways, of))
}

function withCommas(whole: string): string {
  return whole.replace(/\B(?=(\d{3})+$)/g, ',')
}

function simplest(value: Fraction): Exact {
  const plain = value.valueOf()
  return value.d === 1n && Number.isSafeInteger(plain) ? plain + 0 : value
}
