const RAISED = '⁰¹²³⁴-⁹ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ⁽⁾'
const SIGNS = '*∗⁎＊†‡§¶※'
/** The last forms are a footnote that has no text, and other tools' way to raise a mark. */
const MARK = String.raw`[${RAISED}${SIGNS}]|\([${SIGNS}]{1,3}\)|\[\^[^\]\s]{1,20}\]|\^\w{1,2}\^`
const MAY_HAVE_MARK = new RegExp(`[${RAISED}${SIGNS}^]`)
const MARKS = [
  new RegExp(`^(?:${MARK}){1,6} ?(?![/⁄₀-₉${RAISED}])`),
  new RegExp(`(?:,? ?(?:${MARK})){1,6}$`),
  // Between a number and its unit, its bonus, or the rest of its range.
  new RegExp(String.raw`(?<=\d)(?:${MARK}){1,6}(?= \p{L}| ?[+−–-])`, 'gu'),
]

/** The text without the marks that point to a table's notes: `3²`, `1d6*`, `15† gp`. */
export function withoutNotes(text: string): string {
  if (!MAY_HAVE_MARK.test(text)) return text
  // A cell of nothing but marks, such as `**`, keeps them, since they are its value.
  return MARKS.reduce((left, marks) => left.replace(marks, ''), text) || text
}
