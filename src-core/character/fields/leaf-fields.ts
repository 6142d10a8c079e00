import { oncePer } from '../../common/once'
import { type Exact, fromNumber, isExact, subtract, toNumber } from '../../common/exact'
import { scopeOffered } from '../../rules/formula'
import { membersOf } from '../../rules/member-index'
import type { Budget, Choice, Let, Member, Roll, Rules, Track, Trait } from '../../rules/model'
import { isMoney } from '../../rules/money'
import { answerFor, optionsOf, storedAnswer } from '../../engine/answers'
import type { TraitDots, PaymentLayer as PaidLayer } from '../../engine/trait-dots'
import { numberOf, overrideOf, rollOf } from '../../engine/member-value'
import { openQuestionOf, type RowInstance } from '../../engine/row-instance'
import { type KnownValue, Unknown, type Value } from '../../rules/values/value'
import { traceMember } from '../explain/trace'
import { numberOr } from '../payment/dot-moves'
import type {
  AnswerField,
  BudgetField,
  DotLayer,
  Purchase,
  RollField,
  TrackField,
  TraitField,
  ValueField,
} from '../sheet'
import { Descriptions } from './descriptions'
import { purchasesOf } from '../payment/advance'
import { showValue } from '../../rules/show-value'
import { numberStyleOf } from '../../rules/tables/number-style'

type Base = Omit<ValueField, 'kind' | 'text'>

export function answerField(place: RowInstance, choice: Choice): AnswerField {
  const value = place.read(choice)
  const stored = storedAnswer(place, choice)
  const offered = optionsOf(place, choice)
  const { input } = choice
  // While the options wait for another answer, the player may pick among all the rows.
  const scope = scopeOffered(choice)
  const rows = scope && place.sees(scope) ? place.rowsOf(scope) : []
  const items = offered instanceof Unknown ? rows : offered
  const isKnown = value !== null && !(value instanceof Unknown)
  return {
    kind: 'answer',
    ...base(place, choice, items.length === 0 ? offered : null),
    input: typeof input === 'string' ? input : 'choice',
    answer: isKnown ? answerFor(value) : stored,
    text: isKnown ? showValue(place.evaluation.rules, value) : String(stored ?? ''),
    answered: stored !== undefined,
    required: !choice.default && !choice.namesEntry,
    options: optionsAmong(items, place.evaluation.root),
  }
}

/** Cached, because every row of a long table may offer the same long list. */
function optionsAmong(items: KnownValue[], root: RowInstance): AnswerField['options'] {
  const descriptions = Descriptions.of(root.evaluation.rules)
  return root.cached(items, () =>
    [...new Map(items.map((item) => [answerFor(item), item]))].map(([answer, item]) => ({
      answer,
      label: showValue(root.evaluation.rules, item),
      description: descriptions.ofValue(item),
    })),
  )
}

export function rollField(place: RowInstance, roll: Roll): RollField {
  const { dice, faces, value, ready } = rollOf(place, roll)
  return {
    kind: 'roll',
    ...base(place, roll, ready ? null : value),
    dice,
    faces,
    text: showValue(place.evaluation.rules, value),
  }
}

export function valueField(place: RowInstance, member: Let): ValueField {
  const value = place.read(member)
  const field = base(place, member, value)
  const description = Descriptions.of(place.evaluation.rules).ofValue(value) ?? field.description
  return {
    kind: 'value',
    ...field,
    description,
    text: showValue(place.evaluation.rules, value, member),
  }
}

export function trackField(place: RowInstance, track: Track): TrackField {
  const current = place.read(track)
  const maximum = numberOr(numberOf(place, track.maximum, null), undefined)
  return {
    kind: 'track',
    ...base(place, track, current),
    current: numberOr(current, 0),
    minimum: numberOr(numberOf(place, track.minimum, 0), 0),
    maximum,
    isMoney: isMoney(place.evaluation.rules, track),
  }
}

export function traitField(place: RowInstance, trait: Trait): TraitField {
  const descriptions = Descriptions.of(place.evaluation.rules)
  const traitDots = place.dotsOf(trait)
  const rating = place.read(trait)
  const field = base(place, trait, rating)
  const { isFreeForm, character } = place.evaluation
  const { finished } = character
  const isNamed = trait.role === 'named'
  const layers = traitDots
    .layers()
    .toSorted((a, b) => traitDots.dotsBelow(a) - traitDots.dotsBelow(b))
  const lifetimeCap = layers.find(({ budget }) => budget.mode === 'ledger')?.payment.cap
  const cap =
    finished || traitDots.playDots() > 0
      ? numberOf(place, lifetimeCap, traitDots.cap())
      : traitDots.cap()
  const layerCaps = layers.map(({ payment }) => numberOr(numberOf(place, payment.cap, null), NaN))
  const highestLayerCap = Math.max(...layerCaps)
  return {
    kind: 'trait',
    ...field,
    label: isNamed ? trait.name : place.label,
    description: isNamed ? field.description : descriptions.ofValue(place),
    rating: numberOr(rating, traitDots.creationDots()),
    start: numberOr(traitDots.start(), 0),
    cap: numberOr(cap, Number.isFinite(highestLayerCap) ? highestLayerCap : undefined),
    layers: layers
      .filter((layer) => layer.budget.mode !== 'ledger' || finished || traitDots.dotsIn(layer) > 0)
      .map((layer) => layerOf(traitDots, layer)),
    rungs:
      place.scope.list && !isNamed ? [] : descriptions.rungsOf(isNamed ? trait.name : place.key),
    editable: (finished ? traitDots.layers() : traitDots.creationLayers()).length > 0,
    ...(isFreeForm && { waitingFor: undefined, unset: rating instanceof Unknown }),
  }
}

export function budgetField(row: RowInstance, budget: Budget): BudgetField {
  const place = budget.mode === 'ledger' ? row : row.asCreated
  const size = place.read(budget)
  const account = place.account(budget)
  const spent = account.spent()
  const purchases = account.buyers().map(({ traitDots, layer }) => purchaseOf(traitDots, layer))
  return {
    kind: 'budget',
    ...base(place, budget, size),
    fullLabel: place.labelOf(budget),
    size: numberOr(size, undefined),
    spent: numberOr(spent, 0),
    left: isExact(size) ? toNumber(subtract(size, isExact(spent) ? spent : 0)) : undefined,
    isMoney: isMoney(place.evaluation.rules, budget),
    mustSpend: budget.mode === 'must',
    isLedger: budget.mode === 'ledger',
    purchases,
  }
}

/** The budgets that some trait falls back on, such as bonus points. */
const fallbackBudgets = oncePer(
  (rules: Rules) =>
    new Set(
      membersOf(rules, 'trait').flatMap(({ payments }) =>
        payments.slice(1).map(({ budget }) => budget.budget),
      ),
    ),
)

function base(place: RowInstance, member: Member, value: Value): Base {
  const question = openQuestionOf(value)
  return {
    path: place.pathOf(member),
    label: member.name,
    description: Descriptions.of(place.evaluation.rules).ofName(member.name),
    passage: member.at,
    waitingFor: value instanceof Unknown ? value.waitingFor : undefined,
    waitingAt: question?.place.pathOf(question.member),
    override: overrideOf(place, member)?.note,
    numberStyle: numberStyleOf(place.evaluation.rules.book),
    explain: () => traceMember(place, member),
  }
}

function layerOf(traitDots: TraitDots, layer: PaidLayer): DotLayer {
  const { budget } = layer
  const dots = traitDots.dotsIn(layer)
  const { rules } = traitDots.place.evaluation
  const isFallback = fallbackBudgets(rules).has(budget)
  return {
    budget: budget.name,
    dots,
    kind: budget.mode === 'ledger' ? 'ledger' : isFallback ? 'bought' : 'spent',
    cost: showValue(rules, costPaid(traitDots, layer), budget),
    price: showValue(rules, traitDots.priceOf(layer, traitDots.topOf(layer) + 1), budget),
  }
}

function purchaseOf(traitDots: TraitDots, layer: PaidLayer): Purchase {
  const { place, trait } = traitDots
  const from = numberOr(traitDots.start(), 0) + traitDots.dotsBelow(layer)
  return {
    path: place.pathOf(trait),
    label: place.labelOf(trait),
    ratings: trait.role === 'entry' ? undefined : [from, from + traitDots.dotsIn(layer)],
    cost: showValue(traitDots.place.evaluation.rules, costPaid(traitDots, layer), layer.budget),
  }
}

/** A ledger keeps the price that was paid, whatever the rules say now. */
function costPaid(traitDots: TraitDots, layer: PaidLayer): Value {
  if (layer.budget.mode !== 'ledger') return traitDots.costOf(layer)
  return purchasesOf(traitDots).reduce<Exact>(
    (total, { points }) => subtract(total, fromNumber(points)),
    0,
  )
}
