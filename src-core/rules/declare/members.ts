import { type FormulaFor, questionIn } from '../check/question'
import type { RulePosition } from '../../common/diagnostic'
import { foldName } from '../../common/names'
import { Formula, type WantedType } from '../formula'
import { refuse } from '../../syntax/mistake'
import type { Budget, Choice, Let, List, Member, MemberBase, Payment, Trait, Unit } from '../model'
import { Scope } from '../scope'
import type { Expression, Statement } from '../../syntax/ast'
import type { Clause, VerbUnder } from '../../syntax/statements'

export function memberBase(name: string, scope: Scope, at: RulePosition): MemberBase {
  return { name, folded: foldName(name), scope, at }
}

export function toLet(name: string, scope: Scope, expression: Expression, wanted: WantedType): Let {
  const value = new Formula(expression, { scope, wanted, label: name })
  return { ...memberBase(name, scope, expression.at), kind: 'let', value, shown: false }
}

/** What a declaring line means. Its formulas are checked later, once every name is known. */
export function toMember(
  verb: Exclude<VerbUnder<'rows'>, 'show' | 'for each of'>,
  statement: Statement,
  scope: Scope,
  proseValues: Map<string, Expression>,
): Member {
  const { at, subjects, clauses } = statement
  const ratesRow = subjects[0]?.kind === 'word'
  const name = ratesRow ? 'Rating' : (subjects[0]?.text ?? '').replace(/\s+/g, ' ')
  const formula = formulasOf(statement, scope, ratesRow ? scope.name : name)
  const needed = (clause: Clause, wanted: WantedType): Formula => {
    const found = formula(clause, wanted)
    if (!found) throw new Error(`The parser ensures that "${verb}" has "${clause}"`)
    return found
  }
  const secret = statement.manner === 'in secret'
  const inPlay = secret || statement.manner === 'in play'
  const base = { ...memberBase(name, scope, at), when: formula('when', 'tick'), secret }

  switch (verb) {
    case 'let':
      return { ...base, kind: 'let', value: needed('=', 'any'), shown: false }
    case 'roll':
      if (clauses.hoping || clauses.saying || statement.manner) {
        refuse(
          'misplaced',
          'Only a roll inside an action can be "hoping", "saying" or "in secret".',
          at,
        )
      }
      return { ...base, kind: 'roll', value: needed('=', 'roll') }
    case 'choose':
    case 'ruling':
    case 'deal':
      return { ...toChoice(statement, base, verb, formula), inPlay }
    case 'budget':
      return toBudget(statement, base, formula, proseValues)
    case 'require':
    case 'advise': {
      const message = formula('else', 'display')
      return { ...base, kind: 'check', verb, condition: needed(':', 'tick'), message, inPlay }
    }
    case 'track':
      if (!clauses['up to'] && !clauses['starting at']) {
        refuse('syntax', `Give the track a size, as in: track ${name} up to 10`, at)
      }
      if (!clauses.from && /^[-−]\s*\d+$/.test(clauses['starting at']?.text.trim() ?? '')) {
        refuse('syntax', `A track stops at 0. Give it a floor, as in: track ${name} from -5`, at)
      }
      return {
        ...base,
        kind: 'track',
        minimum: formula('from', 'number'),
        maximum: formula('up to', 'number'),
        start: formula('starting at', 'number'),
        unit: unitIn(clauses.as),
      }
    case 'rate': {
      if (ratesRow && !scope.parent) {
        refuse('misplaced', 'Indent "rate this" under "for each of", or name the trait.', at)
      }
      const role = ratesRow ? 'row' : 'named'
      const start = formula('starting at', 'number')
      const trait: Trait = { ...base, kind: 'trait', role, start, payments: [] }
      trait.cap = formula('up to', 'number', { trait })
      return trait
    }
    case 'list': {
      const start = formula('starting at', 'number')
      const list: List = { ...base, kind: 'list', start, inPlay, entries: scope }
      list.entries = new Scope(scope, list)
      return list
    }
  }
}

export function toPayment(statement: Statement, trait: Trait): Payment {
  const { scope } = trait
  const [subject] = statement.subjects
  if (!subject) throw new Error('"pay with" names a budget')
  const label = trait.role === 'named' ? trait.name : scope.name
  const formula = formulasOf(statement, scope, label)
  return {
    at: statement.at,
    budget: new Formula(subject, { scope, wanted: 'budget', label }),
    price: formula('costing', 'number', { trait, perDot: true }),
    cap: formula('up to', 'number', { trait }),
    when: formula('when', 'tick', { trait }),
  }
}

/** The name that every entry has, and the one dot that buys it where the list has a price. */
export function entryMembers(scope: Scope, { at }: List): { name: Choice; price: Trait } {
  return {
    name: {
      ...memberBase('Name', scope, at),
      kind: 'choice',
      verb: 'choose',
      input: 'text',
      namesEntry: true,
    },
    price: { ...memberBase('Entry', scope, at), kind: 'trait', role: 'entry', payments: [] },
  }
}

function formulasOf({ clauses }: Statement, scope: Scope, label: string): FormulaFor {
  return (clause, wanted, more) => {
    const expression = clauses[clause]
    return expression && new Formula(expression, { scope, wanted, label, ...more })
  }
}

function toChoice(
  statement: Statement,
  base: MemberBase,
  verb: Choice['verb'],
  formula: FormulaFor,
): Choice {
  if (verb === 'deal' && !base.scope.parent) {
    refuse(
      'misplaced',
      'Indent "deal" under the "for each of" whose rows get the items.',
      statement.at,
    )
  }
  return { ...base, kind: 'choice', verb, ...questionIn(statement, formula), namesEntry: false }
}

function unitIn(written: Expression | undefined): Unit | undefined {
  const unit = (['money', 'points'] as const).find((each) => each === written?.text)
  if (unit || !written) return unit
  return refuse(
    'syntax',
    'After "as", write money or points. A budget may also be a ledger.',
    written.at,
  )
}

function toBudget(
  { clauses, at }: Statement,
  base: MemberBase,
  formula: FormulaFor,
  proseValues: Map<string, Expression>,
): Budget {
  const isLedger = clauses.as?.text === 'ledger'
  const unit = isLedger ? undefined : unitIn(clauses.as)
  const given = [clauses['='], clauses['up to'], isLedger].filter(Boolean)
  const inProse = given.length === 0 ? proseValues.get(base.folded) : undefined
  if (inProse) {
    const size = new Formula(inProse, { scope: base.scope, wanted: 'number', label: base.name })
    return { ...base, kind: 'budget', mode: 'must', size, unit }
  }
  if (given.length !== 1) {
    const message = `Give the budget one size: "= 10" must be spent, "up to 10" may be, and "as ledger" is awarded in play.`
    refuse('syntax', message, at)
  }
  const mode = isLedger ? 'ledger' : clauses['='] ? 'must' : 'may'
  return {
    ...base,
    kind: 'budget',
    mode,
    unit,
    size: formula('=', 'number') ?? formula('up to', 'number'),
  }
}
