import { add, formatExact } from '../../common/exact'
import { once } from '../../common/once'
import type { Formula } from '../../rules/formula'
import type { Budget, Choice, Member, Track } from '../../rules/model'
import { storedAnswer } from '../../engine/answers'
import type { TraitDots, PaymentLayer } from '../../engine/trait-dots'
import { overrideOf, rollOf } from '../../engine/member-value'
import type { RowInstance } from '../../engine/row-instance'
import { Unknown, type Value } from '../../rules/values/value'
import type { Trace } from '../sheet'
import { workingOf } from './working'
import { showValue } from '../../rules/show-value'
import type { Node } from '../../rules/check/node'

type Reasons = Pick<Trace, 'working' | 'parts'>

export function valueText(place: RowInstance, value: Value, source?: Member | Node): string {
  if (value instanceof Unknown) return value.fault ? 'unknown' : 'not chosen yet'
  return value === null || (Array.isArray(value) && value.length === 0)
    ? 'none'
    : showValue(place.evaluation.rules, value, source)
}

export function traceFormula(formula: Formula, place: RowInstance, label: string): Trace {
  const value = place.evaluate(formula)
  const trace = {
    label,
    value: valueText(place, value, formula.node),
    passage: formula.expression.at,
  }
  if (value instanceof Unknown && value.fault) {
    return { ...trace, working: value.fault.message, passage: value.fault, parts: () => [] }
  }
  if (!formula.node) return { ...trace, parts: () => [] }
  const { text, parts } = workingOf(formula.node, place.enclosing(formula.setting.scope))
  // A working that says no more than the value does is left out.
  return { ...trace, working: text === trace.value ? undefined : text, parts: () => parts }
}

/** How a member came by its value. The working is spelled out only when it is asked for. */
export function traceMember(row: RowInstance, member: Member): Trace {
  const place = row.enclosing(member.scope)
  const reasons = once(() => reasonsFor(place, member))
  return {
    label: place.labelOf(member),
    value: valueText(place, place.read(member), member),
    ruling: member.kind === 'choice' && member.verb === 'ruling',
    passage: member.at,
    get working(): string | undefined {
      return reasons().working
    },
    parts: () => reasons().parts(),
  }
}

/** What a budget went on; or, given `rows`, only what it bought for them. */
export function traceSpending(owner: RowInstance, budget: Budget, rows?: RowInstance[]): Trace {
  const account = owner.account(budget)
  const exact = valueText(owner, account.exactSpending(), budget)
  const value = valueText(owner, account.spent(), budget)
  return {
    label: 'Spent',
    value,
    working: exact === value ? undefined : `${exact}, rounded up`,
    passage: budget.at,
    parts: () =>
      account
        .buyers()
        .filter(
          ({ traitDots }) =>
            rows?.some((row) => row.outermost === traitDots.place.outermost) ?? true,
        )
        .map(({ traitDots, layer }) =>
          traceLayer(traitDots, layer, traitDots.place.labelOf(traitDots.trait)),
        ),
  }
}

function reasonsFor(place: RowInstance, member: Member): Reasons {
  const override = overrideOf(place, member)
  if (override) return { working: `Set by the GM: ${override.note}`, parts: () => [] }
  if (member.when && place.read(member) === null) {
    const parts = [traceFormula(member.when, place, member.when.expression.text)]
    return { working: 'It does not apply', parts: () => parts }
  }
  const from = (formula: Formula | undefined): Reasons =>
    formula ? traceFormula(formula, place, member.name) : { parts: () => [] }
  switch (member.kind) {
    case 'let':
      return from(member.value)
    case 'check':
      return from(member.condition)
    case 'list':
      return from(member.start)
    case 'choice':
      return choiceReasons(place, member)
    case 'roll': {
      const { faces } = rollOf(place, member)
      const rolled = faces.length > 0 ? `, rolled as ${faces.join(', ')}` : ''
      return { working: member.value.expression.text + rolled, parts: () => [] }
    }
    case 'budget': {
      const size = from(member.size)
      return { working: size.working, parts: () => [...size.parts(), traceSpending(place, member)] }
    }
    case 'track':
      return trackReasons(place, member)
    case 'trait':
      return traitReasons(place.dotsOf(member))
  }
}

function choiceReasons(place: RowInstance, choice: Choice): Reasons {
  const { default: preset } = choice
  if (storedAnswer(place, choice) !== undefined) return { working: 'Chosen', parts: () => [] }
  if (!preset) return { parts: () => [] }
  return { working: "The book's default", parts: traceFormula(preset, place, choice.name).parts }
}

function trackReasons(place: RowInstance, { minimum, maximum, start }: Track): Reasons {
  const parts = [
    ...(maximum ? [traceFormula(maximum, place, 'Maximum')] : []),
    ...(start ? [traceFormula(start, place, 'Starts at')] : []),
    ...(minimum ? [traceFormula(minimum, place, 'Minimum')] : []),
  ]
  return { working: parts[0]?.working, parts: () => parts }
}

function traitReasons(traitDots: TraitDots): Reasons {
  const { place, trait } = traitDots
  const layers = traitDots.layers()
  const sums = layers
    .filter((layer) => traitDots.dotsIn(layer) > 0)
    .map((layer) => `${traitDots.dotsIn(layer)} from ${layer.budget.name}`)
  const start = trait.start ? [traceFormula(trait.start, place, 'Start')] : []
  const terms = [...start.map(({ value }) => `${value} to start`), ...sums]
  return {
    working: terms.join(' + ') || undefined,
    parts: () => [
      ...start,
      ...layers.map((layer) => traceLayer(traitDots, layer, `Cost in ${layer.budget.name}`)),
      ...(trait.cap ? [traceFormula(trait.cap, place, 'Limit')] : []),
    ],
  }
}

function traceLayer(traitDots: TraitDots, layer: PaymentLayer, label: string): Trace {
  const { place } = traitDots
  const { price, cap, at } = layer.payment
  const dots = traitDots.dotsIn(layer)
  const below = traitDots.dotsBelow(layer)
  const tracePrice = (formula: Formula, height: number): Trace[] => {
    const start = traitDots.start()
    if (start instanceof Unknown) return []
    place.evaluation.dot = add(start, height)
    const dot = formula.reads.dot ? `Price of dot ${formatExact(place.evaluation.dot)}` : 'Price'
    return [traceFormula(formula, place, dot)]
  }
  const heights = Array.from(
    { length: price?.reads.dot ? Math.min(Math.max(dots, 1), 20) : 1 },
    (_, index) => below + index + 1,
  )
  const prices = heights
    .map((height) => valueText(place, traitDots.priceOf(layer, height), layer.budget))
    .join(' + ')
  const count = `${dots} ${dots === 1 ? 'dot' : 'dots'}`
  return {
    label,
    value: valueText(place, traitDots.costOf(layer), layer.budget),
    working: dots === 0 ? `the next dot would cost ${prices}` : `${count} at ${prices}`,
    passage: at,
    parts: () => [
      ...(price ? heights.flatMap((height) => tracePrice(price, height)) : []),
      ...(cap ? [traceFormula(cap, place, `Limit with ${layer.budget.name}`)] : []),
    ],
  }
}
