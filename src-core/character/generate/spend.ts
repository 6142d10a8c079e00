import { compare } from '../../common/exact'
import { membersOf } from '../../rules/member-index'
import type { Budget, Rules } from '../../rules/model'
import { truthOf } from '../../engine/ranges/range'
import { rangeOfMember } from '../../engine/ranges/ranges'
import { withAnswer } from '../answer'
import { type Slot, slotAt, slotsOf } from '../paths'
import { checkDistance } from '../payment/check-distance'
import { numberOr } from '../payment/dot-moves'
import { balanceOf } from '../problems/point-problems'
import { answerQuestions, randomAnswer } from './answer-questions'
import type { CharacterDraft } from './draft'
import { type Move, dotMove, entryMove, movesFor, openLists } from './moves'

const MOST_STEPS = 2000
const MOST_REPAIRS = 200

/** Spends the budgets in layer order, one random dot or entry at a time. */
export function spendBudgets(draft: CharacterDraft): void {
  const depths = budgetDepths(draft.rules)
  const paths = slotsOf(draft.evaluation, 'budget')
    // A budget that need not be spent is left alone where it only tops up another.
    .filter(
      ({ member }) => member.mode === 'must' || (member.mode === 'may' && depths.get(member) === 0),
    )
    .sort((a, b) => (depths.get(a.member) ?? 0) - (depths.get(b.member) ?? 0))
    .map(({ place, member }) => place.pathOf(member))
  for (const path of paths) spend(draft, path)
}

/** Gives each trait that costs nothing, and that holds no dots, some rating up to its cap. */
export function rateFreeTraits(draft: CharacterDraft): void {
  for (const { place, member } of slotsOf(draft.evaluation, 'trait')) {
    const traitDots = place.dotsOf(member)
    const free = traitDots.layers().find(({ budget }) => budget.mode === 'free')
    if (!free || traitDots.creationDots() > 0 || member.scope.inPlay) continue
    const room = numberOr(traitDots.cap(), 0) - numberOr(traitDots.start(), 0)
    const move = dotMove(draft, traitDots, free)
    const dots = draft.random.whole(0, Math.max(0, Math.min(Math.floor(room), MOST_STEPS)))
    for (let dot = 0; dot < dots && !draft.isSpent(); dot++)
      if (!move(keepsChecksPossible(draft))) break
  }
}

/** Takes any step that brings the failing checks nearer to passing. */
export function repairChecks(draft: CharacterDraft): void {
  for (let step = 0; step < MOST_REPAIRS; step++) {
    const distance = draft.distance()
    if (distance === 0 || !makeAny(draft, repairMoves(draft), () => draft.distance() < distance))
      return
  }
}

/** True when some check can no longer pass, whatever is added. */
export function hasImpossibleCheck({ checks }: CharacterDraft): boolean {
  return checks.some(
    (slot) => checkDistance(slot) > 0 && truthOf(rangeOfMember(slot.place, slot.member)) === false,
  )
}

function spend(draft: CharacterDraft, path: string): void {
  let slot: Slot<Budget> | undefined
  let moves: Move[] | undefined
  for (let step = 0; step < MOST_STEPS; step++) {
    if (slot?.place.evaluation !== draft.evaluation) {
      slot = slotAt(draft.evaluation, path, 'budget')
      moves = undefined
    }
    if (!slot || compare(balanceOf(slot.place, slot.member) ?? 0, 1) < 0) return
    moves ??= movesFor(draft, slot.place, slot.member)
    if (!makeAny(draft, moves, keepsChecksPossible(draft))) return
  }
}

/** Makes a random one of the moves, and drops from the list those that fail on the way. */
function makeAny(draft: CharacterDraft, moves: Move[], isGood: () => boolean): boolean {
  const { random, isSpent } = draft
  for (let move = random.take(moves); move && !isSpent(); move = random.take(moves)) {
    if (!draft.followingLists(() => move(isGood))) continue
    moves.push(move)
    return true
  }
  return false
}

function keepsChecksPossible(draft: CharacterDraft): () => boolean {
  const before = draft.distance()
  return () => {
    const after = draft.distance()
    // A move that worsens a check is refused: later moves seldom mend it, and ranges may miss it.
    return after === 0 || (after <= before && !hasImpossibleCheck(draft))
  }
}

function repairMoves(draft: CharacterDraft): Move[] {
  const { evaluation, rules } = draft
  const spending = [
    ...slotsOf(evaluation, 'budget'),
    { place: evaluation.root, member: rules.nothing },
  ]
    .filter(({ member }) => member.mode !== 'ledger')
    .flatMap(({ place, member }) => movesFor(draft, place, member))
  const answers = slotsOf(evaluation, 'choice')
    .filter(({ place, member }) => draft.answered.has(place.foldedPathOf(member)))
    .filter(({ member }) => member.verb === 'choose' && member.input !== 'text')
    .map((slot): Move => (isGood) => {
      const before = draft.character
      draft.character = withAnswer(before, slot, randomAnswer(draft, slot))
      answerQuestions(draft)
      if (isGood()) return true
      draft.character = before
      return false
    })
  return [...spending, ...openLists(draft).map((slot) => entryMove(draft, slot)), ...answers]
}

/** The latest `pay with` line, counted from 0, in which each budget stands. */
function budgetDepths(rules: Rules): Map<Budget | undefined, number> {
  const depths = new Map<Budget | undefined, number>()
  for (const trait of membersOf(rules, 'trait')) {
    for (const [depth, { budget }] of trait.payments.entries()) {
      depths.set(budget.budget, Math.max(depth, depths.get(budget.budget) ?? 0))
    }
  }
  return depths
}
