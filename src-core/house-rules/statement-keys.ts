import { foldName } from '../common/names'
import { type Statement, nameIn } from '../syntax/ast'
import { type Clause, STATEMENTS } from '../syntax/statements'

/** A line of rules, under the key that it shares with the line it would replace. */
export interface KeyedStatement {
  key: string
  /** The key without the line's own name. */
  kin: string
  name: string
  /** The tables and lists that it stands in. */
  within: string[]
  statement: Statement
  siblings: Statement[]
}

/** Every line that can be replaced. `for each of` and `sheet` only enclose such lines. */
export function keyedStatements(siblings: Statement[], within: string[] = []): KeyedStatement[] {
  return siblings.flatMap((statement) => {
    const { verb, subjects, children } = statement
    const name = subjects.map(nameIn).join(', ')
    if (verb === 'sheet') return keyedStatements(children, [...within, 'sheet'])
    const inner =
      verb === 'for each of' || verb === 'list' ? keyedStatements(children, [...within, name]) : []
    if (verb === 'for each of') return inner
    if (verb === 'show' || verb === 'hide' || verb === 'renamed') return []
    const { declares = 'name' } = STATEMENTS[verb]
    const family = declares === 'name' ? verb : declares
    // Many handlers may answer one button, so only the one under the same heading is replaced.
    const home = verb === 'on' ? [statement.at.sectionId] : []
    const kin = [...within, family, ...home].map(foldName).join('\n')
    return [{ key: `${kin}\n${foldName(name)}`, kin, name, within, statement, siblings }, ...inner]
  })
}

export function titleOfLine({ within, name }: KeyedStatement): string {
  return [...within, name === 'this' ? 'rating' : name].join(' › ')
}

/** The line with its children, indented as in a book. */
export function statementText({ text, children }: Statement): string {
  const lines = children.map((child) => statementText(child).replace(/^/gm, '  '))
  return [text.replace(/\s*\n\s*/g, ' '), ...lines].join('\n')
}

/** The name and clause of a line that gives one value, as a named value in prose does. */
export function declaredValue({
  verb,
  subjects,
  clauses,
}: Statement): { name: string; clause: Clause } | undefined {
  const wanted: Clause[] = verb === 'let' || verb === 'budget' ? ['=', 'up to'] : []
  const clause = verb === 'ruling' ? 'default' : wanted.find((each) => clauses[each])
  return clause && { name: subjects.map(nameIn).join(), clause }
}
