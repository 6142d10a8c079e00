/** Digits and commas in a formula, such as `1,000`, that its writer may have meant as one number. */
export interface SplitNumber {
  text: string
  offset: number
  /** False where it may as well be a list that is typed with no spaces. */
  isSurelyOne: boolean
  advice: string
}

const NOT_FORMULA = /["“](?:[^"”{\\]|\\.|\{[^}]*\})*["”]|\/\/.*/g
const RUN = /(?<![\p{L}\d.]|\d,)\d+(?:,\d+)+(?![\p{L}\d])/gu
const THOUSANDS = /^[1-9]\d{0,2}(?:,\d{3})+$/

/** `mayBeDecimal` is for a book whose language writes a half as 0,5. */
export function splitNumbersIn(line: string, mayBeDecimal: boolean): SplitNumber[] {
  if (!/\d,\d/.test(line)) return []
  const formula = line.replace(NOT_FORMULA, (text) => '_'.repeat(text.length))
  const spacesItsCommas = /,\s/.test(formula)
  return [...formula.matchAll(RUN)].flatMap(({ 0: text, index: offset }) => {
    const isThousands = THOUSANDS.test(text)
    if (!isThousands && !(mayBeDecimal && /^\d+,\d+$/.test(text))) return []
    const one = text.replaceAll(',', isThousands ? '' : '.')
    const advice = `In a formula a comma parts two values, so "${text}" is not one number. Write ${one}, or put a space after each comma.`
    const isSurelyOne = isThousands && (spacesItsCommas || text.includes(',0'))
    return { text, offset, isSurelyOne, advice }
  })
}
