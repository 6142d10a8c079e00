import { refuse } from '../mistake'
import type { Clause, Statement, Verb } from './ast'
import { toExpression } from './parse-expression'
import { childrenOf, parseTree } from './parse-tree'
import { type SourceLine, passageAt } from './source-line'

interface Pattern {
  /** Shown when a line does not fit. */
  sample: string
  /** Exactly one of these must be there. */
  needs?: Clause[]
  may?: (Clause | 'in play')[]
}

const PATTERNS: Record<Verb, Pattern> = {
  let: { sample: 'let Speed = Agility + 2', needs: ['='], may: ['when'] },
  list: { sample: 'list Gear', may: ['starting at', 'in play', 'when'] },
  choose: { sample: 'choose Class from Classes', needs: ['from', 'as'], may: ['default', 'when'] },
  ruling: { sample: 'ruling Gritty as tick default no', needs: ['from', 'as'], may: ['default'] },
  deal: { sample: 'deal Share from [7, 5, 3]', needs: ['from'], may: ['default'] },
  roll: { sample: 'roll Gold = 3d6', needs: ['='], may: ['when'] },
  budget: { sample: 'budget Skill points = 20', may: ['=', 'up to', 'as', 'when'] },
  rate: { sample: 'rate Luck starting at 1 up to 5', may: ['starting at', 'up to', 'when'] },
  track: { sample: 'track Health up to 10', may: ['starting at', 'up to', 'when'] },
  require: { sample: 'require Armed: Attack > 0 else "Why"', needs: [':'], may: ['else', 'when'] },
  advise: { sample: 'advise Armed: Attack > 0 else "Why"', needs: [':'], may: ['else', 'when'] },
  'for each of': { sample: 'for each of Skills' },
  'pay with': { sample: 'pay with Skill points costing 2', may: ['costing', 'up to', 'when'] },
  sheet: { sample: 'sheet' },
  section: { sample: 'section "Skills" width 1/2', may: ['width'] },
  show: { sample: 'show Skills by Group', may: ['by'] },
  example: { sample: 'example "A strong hero"' },
  given: { sample: 'given Strength = 4', needs: ['='] },
  'given character': { sample: 'given character "hero"' },
  add: { sample: 'add Gear("Rope")' },
  expect: { sample: 'expect Speed is 6' },
  'expect problem': { sample: 'expect problem "Skill points"' },
  renamed: { sample: 'renamed "Old name" to New name' },
}

const MARKS: Record<string, Clause | 'in play'> = { Equals: '=', Condition: ':', InPlay: 'in play' }

export function parseStatement(line: SourceLine): Statement {
  const [head, ...clauseNodes] = childrenOf(parseTree(line, 'Line'))
  if (!head) throw new Error('A line with no error has a head')
  const headParts = childrenOf(head)
  const verb = headParts
    .filter((part) => !part.type.is('Expression'))
    .map((keyword) => keyword.name)
    .join(' ') as Verb
  const { sample, needs = [], may = [] } = PATTERNS[verb]
  const statement: Statement = {
    verb,
    text: line.text.trim(),
    at: passageAt(line, head.from),
    subjects: headParts
      .filter((part) => part.type.is('Expression'))
      .map((part) => toExpression(part, line)),
    clauses: {},
    inPlay: false,
    children: [],
  }

  for (const node of clauseNodes) {
    const clause = MARKS[node.name] ?? (node.name.replace(/\B[A-Z]/, ' $&').toLowerCase() as Clause)
    const at = passageAt(line, node.from)
    if (![...needs, ...may].includes(clause)) {
      refuse('syntax', `"${verb}" takes no "${clause}". Write it like: ${sample}`, at)
    }
    const value = node.getChild('Expression')
    if (clause === 'in play' || !value) statement.inPlay = true
    else if (statement.clauses[clause]) refuse('syntax', `Keep only one "${clause}".`, at)
    else statement.clauses[clause] = toExpression(value, line)
  }

  if (needs.length > 0 && needs.filter((clause) => statement.clauses[clause]).length !== 1) {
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
