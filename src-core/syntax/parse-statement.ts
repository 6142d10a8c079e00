import { refuse } from './mistake'
import type { Expression, Statement } from './ast'
import { toExpression } from './parse-expression'
import { TO_COMPARE, childrenOf, parseTree } from './parse-tree'
import { type SourceLine, passageAt } from './source-line'
import { type Clause, type Manner, STATEMENTS, type Verb } from './statements'

const MARKS: Record<string, Clause> = { Equals: '=', Condition: ':' }

export function parseStatement(line: SourceLine): Statement {
  const [head, ...clauseNodes] = childrenOf(parseTree(line, 'Line'))
  if (!head) throw new Error('A line with no error has a head')
  const headParts = childrenOf(head)
  const verb = headParts
    .filter((part) => !part.type.is('Expression'))
    .map((keyword) => keyword.name)
    .join(' ') as Verb
  const { sample, needs = [], may = [] } = STATEMENTS[verb]
  const statement: Statement = {
    verb,
    text: line.text.trim(),
    at: passageAt(line, head.from),
    subjects: headParts
      .filter((part) => part.type.is('Expression'))
      .map((part) => toExpression(part, line)),
    clauses: {},
    children: [],
  }

  for (const node of clauseNodes) {
    const at = passageAt(line, node.from)
    const value = node.getChild('Expression')
    const spelled = value
      ? (MARKS[node.name] ?? node.name.replace(/\B[A-Z]/, ' $&').toLowerCase())
      : line.text.slice(node.from, node.to).replace(/\s+/, ' ')
    const clause = spelled as Clause
    const isTaken = [...needs, ...may].includes(clause)
    if (
      clause === '=' &&
      verb !== 'set' &&
      (statement.clauses['='] || (!isTaken && canCompare(statement)))
    ) {
      refuse('syntax', `"=" cannot stand here. ${TO_COMPARE}`, at)
    }
    if (!isTaken) {
      refuse('syntax', `"${verb}" takes no "${clause}". Write it like: ${sample}`, at)
    }
    if (!value) statement.manner = spelled as Manner
    else if (statement.clauses[clause]) refuse('syntax', `Keep only one "${clause}".`, at)
    else statement.clauses[clause] = toExpression(value, line)
  }
  if (verb === 'set') splitAtTo(statement)

  // After `ask X as number`, "from" and "up to" give its limits.
  const asksNumber = verb === 'ask' && statement.clauses.as?.text === 'number'
  if (verb === 'ask' && !asksNumber && statement.clauses['up to']) {
    refuse(
      'syntax',
      'Only a number has limits, as in: ask Days as number from 1 up to 30',
      statement.at,
    )
  }
  const given = needs.filter((clause) => statement.clauses[clause])
  if (needs.length > 0 && given.length !== 1 && !asksNumber) {
    const wanted = needs.map((clause) => `"${clause}"`).join(' or ')
    refuse('syntax', `"${verb}" needs one ${wanted}. Write it like: ${sample}`, statement.at)
  }
  const [subject] = statement.subjects
  if (head.name === 'Declare' && subject?.kind === 'word') {
    if (verb !== 'rate' || subject.text !== 'this') {
      refuse('syntax', `Start the name "${subject.text}" with a capital letter.`, subject.at)
    }
  }
  return statement
}

/** True when what has been read of the line may end in a condition. */
function canCompare({ verb, clauses }: Statement): boolean {
  const endings = [clauses[':'], clauses.when, clauses.hoping, clauses.from]
  return ['if', 'otherwise if', 'expect'].includes(verb) || endings.some(Boolean)
}

/** The grammar reads `X to Y` as a range. In `set`, its first `to` parts the target from the value. */
function splitAtTo(statement: Statement): void {
  const split = (whole: Expression): [Expression, Expression] | undefined => {
    if (whole.kind !== 'binary') return undefined
    const [target, start] = split(whole.left) ?? []
    if (!target || !start) return whole.operator === 'to' ? [whole.left, whole.right] : undefined
    return [
      target,
      {
        ...whole,
        left: start,
        text: whole.text.slice(whole.text.indexOf(start.text, target.text.length)),
      },
    ]
  }
  const [target, value] = statement.subjects.flatMap((subject) => split(subject) ?? [])
  if (!target || !value) return
  statement.subjects = [target]
  statement.clauses.to = value
}
