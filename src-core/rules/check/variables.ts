import { foldName } from '../../common/names'
import { checkFormula, typeOf } from './check-formula'
import { checkDefault } from './check-members'
import type { CheckContext } from './context'
import { type Local, type Type, describeType, isSameType, itemOf } from './node'
import { possibleTexts } from './possible-texts'
import { type FormulaFor, questionIn } from './question'
import { Formula, type FormulaSetting, type WantedType } from '../formula'
import { refuse } from '../../syntax/mistake'
import type { Choice, Rules } from '../model'
import type { Expression, Statement } from '../../syntax/ast'

/** The names that the lines of one action or pool have given so far. Each line sees those above it. */
export class Variables {
  private known = new Map<string, Local>()
  private loops: Local[] = []

  constructor(
    readonly rules: Rules,
    private readonly label: string,
    private readonly caller?: CheckContext,
  ) {}

  /** A checked formula. Its mistake, if it has one, is thrown. */
  formula(expression: Expression, wanted: WantedType, more?: Partial<FormulaSetting>): Formula {
    const { rules, label, loops } = this
    const variables = new Map(this.known)
    const formula = new Formula(expression, {
      scope: rules.root,
      wanted,
      label,
      variables,
      loops,
      ...more,
    })
    checkFormula(rules, formula, this.caller)
    typeOf(formula)
    return formula
  }

  clausesOf({ clauses }: Statement): FormulaFor {
    return (clause, wanted, more) => clauses[clause] && this.formula(clauses[clause], wanted, more)
  }

  /** Two branches may give one name, if they give it the same kind of value. */
  declare({ verb, subjects: [subject], at }: Statement, type: Type, source?: Formula): Local {
    const name = subject?.text.replace(/\s+/g, ' ') ?? ''
    const earlier = this.known.get(foldName(name))
    if (earlier && !isSameType(earlier.type, type)) {
      const message = `"${name}" is already ${describeType(earlier.type)} here, and cannot become ${describeType(type)}. Use another name.`
      refuse('duplicate-name', message, at)
    }
    const local: Local = earlier ?? { name, type, isAsked: verb === 'ask', at }
    const texts = source?.node && possibleTexts(source.node)
    local.texts = earlier ? earlier.texts && texts && new Set([...earlier.texts, ...texts]) : texts
    this.known.set(foldName(name), local)
    return local
  }

  ask(statement: Statement): { local: Local } & Pick<Choice, 'input' | 'default'> {
    const question = questionIn(statement, this.clausesOf(statement))
    const { input } = question
    if (question.default) {
      checkDefault(this.rules, question, question.default)
      typeOf(question.default)
    }
    const type: Type = typeof input === 'string' ? { kind: input } : itemOf(typeOf(input))
    return {
      ...question,
      local: this.declare(statement, type, typeof input === 'string' ? undefined : input),
    }
  }

  /** Gives a lower-case word, such as `face`, a meaning while `work` runs. */
  withWord<Result>(word: string, local: Local, work: () => Result): Result {
    const [outer, { loops }] = [this.known.get(`:${word}`), this]
    this.known.set(`:${word}`, local)
    if (word === 'this') this.loops = [local, ...loops]
    try {
      return work()
    } finally {
      this.loops = loops
      if (outer) this.known.set(`:${word}`, outer)
      else this.known.delete(`:${word}`)
    }
  }
}
