type Value = number | string

const ROMAN: [number, string][] = [
  [1000, 'M'],
  [900, 'CM'],
  [500, 'D'],
  [400, 'CD'],
  [100, 'C'],
  [90, 'XC'],
  [50, 'L'],
  [40, 'XL'],
  [10, 'X'],
  [9, 'IX'],
  [5, 'V'],
  [4, 'IV'],
  [1, 'I'],
]

const FUNCTIONS = new Map<string, (first: number, ...others: number[]) => Value>(
  Object.entries({
    round: Math.round,
    floor: Math.floor,
    ceil: Math.ceil,
    abs: Math.abs,
    min: Math.min,
    max: Math.max,
    sign: (number: number) => (number < 0 ? '-' : '+'),
    signed: (number: number) => (number < 0 ? `${number}` : `+${number}`),
    toRomans: roman,
    toRomansUpper: roman,
    toRomansLower: (number: number) => roman(number).toLowerCase(),
    toChar: letters,
    toCharUpper: letters,
    toCharLower: (number: number) => letters(number).toLowerCase(),
  }),
)

/** The result of Homebrewery's `toll * 2`, or `undefined` if it has none. */
export function workOut(
  formula: string,
  valueOf: (name: string) => string | undefined,
): string | undefined {
  const tokens = formula.match(/\d*\.?\d+|[\p{L}_][\p{L}\p{N}_]*|\S/gu) ?? []
  let at = 0
  const takes = (token: string): boolean => tokens[at] === token && ++at > 0

  function sum(): Value {
    for (let total = product(); ;) {
      if (takes('+')) total = Number(total) + Number(product())
      else if (takes('-')) total = Number(total) - Number(product())
      else return total
    }
  }

  function product(): Value {
    for (let total = power(); ;) {
      if (takes('*')) total = Number(total) * Number(power())
      else if (takes('/')) total = Number(total) / Number(power())
      else return total
    }
  }

  function power(): Value {
    if (takes('-')) return -Number(power())
    const base = term()
    return takes('^') ? Number(base) ** Number(power()) : base
  }

  function term(): Value {
    if (takes('(')) return closed(sum())
    const token = tokens[at++] ?? ''
    if (!takes('(')) return Number(/^[\d.]/.test(token) ? token : valueOf(token))
    const [first, others] = [Number(sum()), [] as number[]]
    while (takes(',')) others.push(Number(sum()))
    return closed(Number.isFinite(first) ? (FUNCTIONS.get(token)?.(first, ...others) ?? NaN) : NaN)
  }

  const closed = (value: Value): Value => (takes(')') ? value : NaN)
  const result = sum()
  if (at !== tokens.length || result === '') return undefined
  if (typeof result === 'string') return result
  return Number.isFinite(result) ? String(Number(result.toPrecision(12))) : undefined
}

function roman(number: number): string {
  const [size, numeral] = ROMAN.find(([least]) => least <= number && number < 4000) ?? []
  return size ? numeral + roman(number - size) : ''
}

/** A to Z, and then AA. */
function letters(number: number): string {
  if (number < 1) return ''
  return letters(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26))
}
