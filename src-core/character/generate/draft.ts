import { oncePer } from '../../common/once'
import { creationChecks, membersOf } from '../../rules/member-index'
import type { Check, Rules } from '../../rules/model'
import { Evaluation } from '../../engine/evaluation'
import type { TraitDots } from '../../engine/trait-dots'
import { runningSum } from '../../engine/running-total'
import { applies, numberOf } from '../../engine/member-value'
import type { Character } from '../../engine/character'
import { type Slot, slotsFor } from '../paths'
import { checkDistance } from '../payment/check-distance'
import { numberOr, withDotsOf } from '../payment/dot-moves'
import type { SeededRandom } from './random'

const listsThatReadDots = oncePer((rules: Rules) =>
  membersOf(rules, 'list').filter(({ when, start }) => when?.reads.dots || start?.reads.dots),
)

/** A character being generated. Dots move in place; any other change starts a new evaluation. */
export class CharacterDraft {
  evaluation: Evaluation
  /** The folded paths of the questions that the generator answered, and so may answer again. */
  readonly answered = new Set<string>()
  private readonly moved = new Set<TraitDots>()
  private knownChecks?: Slot<Check>[]
  private runningDistance?: () => number

  constructor(
    readonly rules: Rules,
    character: Character,
    readonly random: SeededRandom,
    /** True when a question that has a default is left at it. */
    readonly keepsDefaults: boolean,
    /** True once the search has done all the work that it may. */
    readonly isSpent: () => boolean,
  ) {
    this.evaluation = new Evaluation(rules, character)
  }

  get character(): Character {
    return withDotsOf(this.evaluation, [...this.moved])
  }

  set character(character: Character) {
    this.evaluation = new Evaluation(this.rules, character)
    this.moved.clear()
    this.knownChecks = this.runningDistance = undefined
  }

  get checks(): Slot<Check>[] {
    return (this.knownChecks ??= slotsFor(this.evaluation, creationChecks(this.rules)))
  }

  noteMoved(traitDots: TraitDots): void {
    this.moved.add(traitDots)
  }

  /** Makes a move, and starts a new evaluation if it changed which entries a list has. */
  followingLists(move: () => boolean): boolean {
    const lists = slotsFor(this.evaluation, listsThatReadDots(this.rules))
    if (lists.length === 0) return move()
    const lengths = (): string =>
      lists
        .map(
          ({ place, member }) =>
            applies(place, member) === true && numberOr(numberOf(place, member.start, 0), 0),
        )
        .join()
    const before = lengths()
    const isMade = move()
    if (lengths() !== before) this.character = withDotsOf(this.evaluation, [...this.moved])
    return isMade
  }

  /** How far all the checks together are from passing. */
  distance(): number {
    return (this.runningDistance ??= runningSum(this.checks, checkDistance))()
  }
}
