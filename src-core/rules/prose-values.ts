import type { ParsedValue, Expression, Statement } from '../syntax/ast'
import type { Book } from '../book/model'
import { foldName } from '../common/names'
import { checkFormula } from './check/check-formula'
import { addMember } from './declare/declare-blocks'
import { toLet } from './declare/members'
import { Formula } from './formula'
import { attempt } from '../syntax/mistake'
import { type Rules, report } from './model'
import { parseFormula } from '../syntax/parse-expression'
import { checkOddsRequest } from './actions/odds-request'

/** Parses the book's inline values. One that cannot be read is lost like any other line. */
export function parseProseValues(rules: Rules, book: Book): ParsedValue[] {
  return book.values.flatMap((value) => {
    const { file, line, column, sectionId, name, formula } = value
    // The formula follows the backtick, any name, and the equals sign.
    const start = column + `\`${name ? `${name} ` : ''}= `.length
    const source = { text: formula, at: { file, line, column: start, sectionId }, margin: 1 }
    return attempt(
      () => [{ ...value, expression: parseFormula(source) }],
      (fault) => {
        report(rules, fault)
        const text = `let ${name ?? ''} = ${formula}`
        rules.lost.push({ text, fault, outermost: text })
        return []
      },
    )
  })
}

/** Declares each named value, and returns those that a `budget` line with no size takes over. */
export function declareProseValues(
  rules: Rules,
  values: ParsedValue[],
  statements: Statement[],
): Map<string, Expression> {
  const wanted = new Set(
    statements
      .filter(
        ({ verb, clauses }) =>
          verb === 'budget' && !clauses['='] && !clauses['up to'] && clauses.as?.text !== 'ledger',
      )
      .map(({ subjects }) => foldName(subjects[0]?.text ?? '')),
  )
  const sizes = new Map<string, Expression>()
  for (const { name, expression } of values) {
    if (name === undefined) continue
    if (wanted.delete(foldName(name))) {
      sizes.set(foldName(name), expression)
      continue
    }
    attempt(
      () => addMember(rules, toLet(name, rules.root, expression, 'any')),
      (fault) => report(rules, fault),
    )
  }
  return sizes
}

/** Checks what the prose shows. A character's value that it quotes goes on her sheet too. */
export function checkQuotes(rules: Rules, values: ParsedValue[]): void {
  for (const { name, formula: code, expression } of values) {
    if (rules.quotes.get(code)?.node || (!name && checkOddsRequest(rules, code, expression)))
      continue
    const label = name ?? code
    const formula = new Formula(expression, { scope: rules.root, wanted: 'display', label })
    rules.quotes.set(code, formula)
    checkFormula(rules, formula)
    const read = formula.node?.op === 'each' ? formula.node.body : formula.node
    if (read?.op === 'member' && read.member.kind === 'let' && formula.reads.character) {
      read.member.shown = true
    }
  }
}
