import { foldName } from '../../common/names'
import { type Exact, compare, parseDecimal } from '../../common/exact'
import { withoutNotes } from './notes'
import { type NumberStyle, SET_DECIMALS } from './number-style'

/** What a cell's surroundings say about how to read it. */
export interface NumberContext {
  style: NumberStyle
  /** What `2/6` is, where its row or its column tells. */
  slashes?: 'fractions' | 'pairs'
}

/** For text that stands in no table. */
export const PLAINLY: NumberContext = { style: 'point' }

/** Digits that could mean two things. */
export class AmbiguousNumber {
  constructor(
    /** The cause and the remedy, worded to follow the cell's text. */
    readonly advice: string,
    readonly isPair = false,
  ) {}
}

const LONGEST_NUMBER = 100
const USUAL_DENOMINATORS = [3, 4, 5, 6, 8, 10, 12, 16, 20, 32, 36, 64, 100]
const DIE_SIDES = [4, 6, 8, 10, 12, 20, 36]
const SLASHED = /^([+-]?)(?:(\d{1,30}) )?(\d{1,30})([/⁄])(\d{1,30})$/
/** The dash of a round price: `12,–`. */
const NO_PENCE = /(?<=\d[,.])-{1,2}$/
const DECIMALS = {
  point: /^([+-]?)([1-9]\d{0,2}([, '])\d{3}(?:\3\d{3})*|\d{0,30})(?:\.(\d{1,30}))?$/,
  comma: /^([+-]?)([1-9]\d{0,2}([. '])\d{3}(?:\3\d{3})*|\d{1,30})(?:,(\d{1,30}))?$/,
}

/** The one number that a text is, without its notes. */
export function readNumber(
  text: string,
  reading: NumberContext,
): Exact | AmbiguousNumber | undefined {
  if (text.length > LONGEST_NUMBER) return undefined
  if (/^10[³⁴-⁹]$/.test(text)) {
    return new AmbiguousNumber(
      'could be a power of ten, or 10 with a note. Write the number out, or put a space before the mark.',
    )
  }
  const folded = foldDigits(withoutNotes(text))
  if (folded === undefined || !/\d/.test(folded)) return undefined
  return /[/⁄]/.test(folded)
    ? readSlashed(folded, reading)
    : readDecimal(folded.replace(NO_PENCE, '0'), reading.style)
}

export function numberIn(text: string, reading: NumberContext): Exact | undefined {
  const number = readNumber(text, reading)
  return number instanceof AmbiguousNumber ? undefined : number
}

/** Folded like a name; nothing where that would run a raised or circled digit into a number. */
export function foldDigits(text: string): string | undefined {
  const fractions = text
    .replace(/([⁰¹²³⁴-⁹]+)[/⁄]([₀-₉]+)/, (_, above: string, below: string) =>
      ` ${above}⁄${below}`.normalize('NFKC'),
    )
    // Folding spells ½ as 1⁄2, which would make 1½ eleven halves.
    .replace(/[¼-¾⅐-⅞]/, (fraction) => ` ${fraction.normalize('NFKC')}`)
  if (/[⁰¹²³⁴-⁹₀-₉]|\p{Nd}\p{No}|\p{No}\p{Nd}/u.test(fractions)) return undefined
  return foldName(fractions).replace(/^([+-]) (?=\d)/, '$1')
}

/** What the slashes of a column are, where its cells agree: chances in six, or short and long ranges. */
export function slashesAmong(texts: string[]): NumberContext['slashes'] {
  const slashed = texts.flatMap((text) => {
    const [, numbers] = /^\p{Sc}?([+−-]?\d[\d,.]*(?: ?\/ ?[+−-]?\d[\d,.]*)+)\D*$/u.exec(text) ?? []
    return numbers ? [numbers.split('/').map(Number)] : []
  })
  const sides = slashed[0]?.[1] ?? 0
  const areChances = slashed.every(
    ([ways = 0, of, more]) => of === sides && ways <= of && more === undefined,
  )
  if (areChances && slashed.length > 1 && DIE_SIDES.includes(sides)) return 'fractions'
  const pairs = slashed.filter(
    ([above = 0, below = 0, more]) => more !== undefined || !isUsualFraction(above, below),
  )
  return pairs.length * 2 > slashed.length ? 'pairs' : undefined
}

function readSlashed(folded: string, reading: NumberContext): Exact | AmbiguousNumber | undefined {
  const [, sign, whole, above, slash, below] = SLASHED.exec(folded) ?? []
  const [top, bottom] = [Number(above), Number(below)]
  const isFraction =
    slash === '⁄' ||
    reading.slashes === 'fractions' ||
    ((whole !== undefined || reading.slashes !== 'pairs') && isUsualFraction(top, bottom))
  if (bottom > 0 && isFraction) {
    return parseDecimal(`${sign === '-' ? sign : ''}${whole ? `${whole} ` : ''}${above}/${below}`)
  }
  const parts = folded.split(/ ?\/ ?/)
  const isPair =
    parts.length > 1 && parts.every((part) => readDecimal(part, reading.style) !== undefined)
  if (!isPair) return undefined
  if (parts.length > 2)
    return new AmbiguousNumber('holds several numbers. Give each a row or a column.', true)
  return new AmbiguousNumber(
    `holds two numbers, such as two prices. Give each a row or a column. If it is a fraction, write it as a decimal, or as \`= ${folded}\`.`,
    true,
  )
}

/** People write a fraction below one and in its lowest terms, and seldom in sevenths. */
function isUsualFraction(above: number, below: number): boolean {
  if (above === 1) return below > 1
  const sharesFactor = [2, 3, 5].some((factor) => above % factor === 0 && below % factor === 0)
  return above < below && USUAL_DENOMINATORS.includes(below) && !sharesFactor
}

function readDecimal(folded: string, style: NumberStyle): Exact | AmbiguousNumber | undefined {
  const byPoint = decimalIn(folded, 'point')
  // Nobody writes 1 as 1.000 except to line up a column, so a book with no language is asked too.
  const isSure = style === 'point' || (style === 'unstated' && !folded.endsWith('.000'))
  if (isSure) return byPoint
  const byComma = decimalIn(folded, 'comma')
  if (byPoint === undefined || byComma === undefined) {
    return style === 'unstated' ? byPoint : (byComma ?? byPoint)
  }
  if (style === 'comma' || compare(byPoint, byComma) === 0) return byComma
  const [whole, fraction = ''] = folded.split(/[.,]/)
  const small = /[1-9]/.test(fraction) ? `${whole} and a fraction` : whole
  return new AmbiguousNumber(`could be ${whole}${fraction}, or ${small}. ${SET_DECIMALS}`)
}

function decimalIn(folded: string, mark: keyof typeof DECIMALS): Exact | undefined {
  const [, sign, whole = '', , fraction] = DECIMALS[mark].exec(folded) ?? []
  if (whole === '' && fraction === undefined) return undefined
  const digits = (whole.replace(/\D/g, '') || '0') + (fraction ? `.${fraction}` : '')
  return parseDecimal((sign === '-' ? sign : '') + digits)
}
