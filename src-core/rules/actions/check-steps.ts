import { didYouMean, findNamed, foldName } from '../../common/names'
import { typeOf } from '../check/check-formula'
import { mismatch } from '../check/convert'
import { describeType, itemOf, scopeOf } from '../check/node'
import { refuseIfLost } from '../check/unknown-name'
import type { Formula, WantedType } from '../formula'
import { Mistake, attempt, refuse } from '../../syntax/mistake'
import { type Member, type Rules, report } from '../model'
import type { Expression, Statement } from '../../syntax/ast'
import { type Clause, STATEMENTS, standsUnder } from '../../syntax/statements'
import { amountTarget, checkAdd, checkSet, refillTarget } from './check-changes'
import type { ActionStep, Procedure, StepOf, StepWork } from '../play-model'
import { allSteps } from './step-parts'
import { Variables } from '../check/variables'

interface Checking {
  variables: Variables
  /** The actions whose `do` lines led here, this one included. */
  callers: Procedure[]
}

export function checkProcedure(rules: Rules, procedure: Procedure, callers: Procedure[]): void {
  if (procedure.steps || procedure.fault) return
  const { name, statement } = procedure
  const variables = new Variables(rules, name)
  attempt(
    () => {
      procedure.when = variables.clausesOf(statement)('when', 'tick')
      procedure.steps = stepsIn(statement, { variables, callers: [...callers, procedure] })
    },
    (fault) => report(rules, (procedure.fault = fault)),
  )
}

/** What `do` or `add` names, and its arguments. */
export function splitCall(expression: Expression): { of: Expression; items: Expression[] } {
  return expression.kind === 'apply' ? expression : { of: expression, items: [] }
}

/** The questions that an action itself asks, in order. */
function asksIn(steps: ActionStep[] = []): StepOf<'ask'>[] {
  return allSteps(steps).filter((step) => step.kind === 'ask')
}

/** A value for a question must be of the kind that it takes. A track or a trait takes a number. */
export function answerFormula(
  variables: Variables,
  value: Expression,
  question: Member | StepOf<'ask'> | undefined,
): Formula {
  const input = question && 'input' in question ? question.input : 'number'
  const wanted = typeof input === 'string' ? { kind: input } : itemOf(typeOf(input))
  if (value.text === 'none' || wanted.kind === 'text') return variables.formula(value, 'any')
  if (wanted.kind === 'number' || wanted.kind === 'tick')
    return variables.formula(value, wanted.kind)
  const formula = variables.formula(value, 'any', {
    among: typeof input === 'string' ? undefined : input,
  })
  const given = formula.type?.kind === 'row' ? formula.type.scope : undefined
  const fits = formula.type?.kind === 'text' || (given && given.source === scopeOf(wanted)?.source)
  return fits || !formula.node ? formula : mismatch(formula.node, describeType(wanted))
}

function stepsIn({ children }: Statement, checking: Checking): ActionStep[] {
  const steps: ActionStep[] = []
  for (const line of children) {
    const hasSteps = standsUnder(line.verb, 'action') && STATEMENTS[line.verb].opens
    const [stray] = hasSteps ? [] : line.children
    if (stray)
      refuse('misplaced', `Nothing can stand under "${line.verb}". Indent it less.`, stray.at)
    const last = steps.at(-1)
    if (!line.verb.startsWith('otherwise')) steps.push(toStep(line, checking))
    else if (last?.kind === 'if' && last.branches.at(-1)?.condition)
      last.branches.push(branchOf(line, checking))
    else
      refuse('misplaced', `Put "${line.verb}" straight after an "if", at the same indent.`, line.at)
  }
  return steps
}

function branchOf(
  line: Statement,
  checking: Checking,
): { condition?: Formula; steps: ActionStep[] } {
  const [condition] = line.subjects.map((subject) => checking.variables.formula(subject, 'tick'))
  return { condition, steps: stepsIn(line, checking) }
}

function toStep(line: Statement, checking: Checking): ActionStep {
  const when = checking.variables.clausesOf(line)('when', 'tick')
  return { at: line.at, when, ...workOf(line, checking) }
}

function workOf(line: Statement, checking: Checking): StepWork {
  const { variables } = checking
  const { verb, at, manner } = line
  const [subject] = line.subjects
  const clause = variables.clausesOf(line)
  if (verb === 'stop') return { kind: 'stop' }
  const misplaced = (): never =>
    refuse('misplaced', `"${verb}" is no step of an action. Indent it less.`, at)
  if (!subject || !standsUnder(verb, 'action')) return misplaced()
  const needed = (name: Clause, wanted: WantedType): Formula => clause(name, wanted) ?? misplaced()

  switch (verb) {
    case 'ask':
      return {
        kind: 'ask',
        prompt: clause('saying', 'display'),
        least: line.clauses.as && clause('from', 'number'),
        most: clause('up to', 'number'),
        ...variables.ask(line),
        inCommon: manner === 'in common',
      }
    case 'roll': {
      const value = needed('=', 'roll')
      const hoping = clause('hoping', 'chance', {
        unrolled: { folded: foldName(subject.text), value },
      })
      const hope = clause('saying', 'display')
      const local = variables.declare(line, typeOf(value), value)
      return { kind: 'roll', local, value, hoping, hope, secret: manner === 'in secret' }
    }
    case 'let': {
      const value = needed('=', 'any')
      return { kind: 'let', value, local: variables.declare(line, typeOf(value), value) }
    }
    case 'require':
      return {
        kind: 'require',
        name: subject.text,
        condition: needed(':', 'tick'),
        message: clause('else', 'display'),
      }
    case 'if':
      return { kind: 'if', branches: [branchOf(line, checking)] }
    case 'repeat':
      return {
        kind: verb,
        count: variables.formula(subject, 'number'),
        steps: stepsIn(line, checking),
      }
    case 'for each of': {
      const list = variables.formula(subject, 'list')
      const local = { type: itemOf(typeOf(list)) }
      const steps = variables.withWord('this', local, () => stepsIn(line, checking))
      return { kind: 'each', list, local, steps }
    }
    case 'as': {
      const who = variables.formula(subject, 'any')
      const isCharacter = who.type?.kind === 'row' && !who.type.scope.parent
      if (!isCharacter && who.node)
        mismatch(who.node, 'a character', 'Get one with: ask Target from characters')
      return { kind: 'as', who, steps: stepsIn(line, checking) }
    }
    case 'say':
      return { kind: 'say', text: variables.formula(subject, 'display') }
    case 'do':
      return { kind: 'do', ...actionCall(subject, checking) }
    case 'raise':
    case 'lower':
      return { kind: verb, target: amountTarget(variables, subject), value: needed('by', 'number') }
    case 'refill':
      return { kind: verb, target: refillTarget(variables, subject) }
    case 'set':
      return { kind: verb, ...checkSet(variables, subject, line.clauses.to ?? misplaced()) }
    case 'add':
      return { kind: verb, ...checkAdd(variables, subject) }
    case 'edit':
    case 'remove': {
      const entries = variables.formula(subject, 'list')
      if (!scopeOf(entries.type)?.list && entries.node) mismatch(entries.node, 'an entry of a list')
      return { kind: verb, entries }
    }
    // `stepsIn` joins these to their `if`.
    case 'otherwise if':
    case 'otherwise':
      return misplaced()
  }
}

function actionCall(
  subject: Expression,
  { variables, callers }: Checking,
): Pick<StepOf<'do'>, 'action' | 'values'> {
  const { rules } = variables
  const { of, items } = splitCall(subject)
  const action = procedureNamed(rules, of, 'action')
  if (callers.includes(action)) {
    const circle = [...callers.slice(callers.indexOf(action)), action]
      .map(({ name }) => name)
      .join(' → ')
    refuse(
      'cycle',
      `"${action.name}" would do itself without end: ${circle}. Use "repeat" instead.`,
      of.at,
    )
  }
  checkProcedure(rules, action, callers)
  if (action.fault) throw new Mistake(action.fault)
  const asks = asksIn(action.steps)
  const values = items.map((item, index): [ActionStep, Formula] => {
    const ask = asks[index]
    if (ask) return [ask, answerFormula(variables, item, ask)]
    return refuse(
      'wrong-arguments',
      `"${action.name}" asks only ${asks.length} questions. Leave this out.`,
      item.at,
    )
  })
  return { action, values: new Map(values) }
}

export function procedureNamed(
  rules: Rules,
  { text, at }: Expression,
  kind?: Procedure['kind'],
): Procedure {
  const candidates = rules.procedures.filter((each) => each.kind === (kind ?? each.kind))
  const found = findNamed(candidates, text)
  if (found) {
    rules.uses.push({ written: { text, at }, target: { kind: 'action', procedure: found } })
    return found
  }
  refuseIfLost(rules, text)
  const remedy = didYouMean(text, candidates, 'Declare it with an "action" line.')
  return refuse('unknown-name', `There is no action "${text}". ${remedy}`, at)
}
