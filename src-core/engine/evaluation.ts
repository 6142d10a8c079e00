import type { Character } from './character'
import { foldName } from '../common/names'
import { once, oncePer } from '../common/once'
import type { Local, Node } from '../rules/check/node'
import type { Exact } from '../common/exact'
import { payersOf } from '../rules/member-index'
import type { Budget, Choice, Rules } from '../rules/model'
import type { Die } from '../dice/die'
import type { Scope } from '../rules/scope'
import type { StepBudget } from '../rules/step-budget'
import type { TraitDots } from './trait-dots'
import { RowInstance } from './row-instance'
import type { Value } from '../rules/values/value'

const MOST_STEPS = 2_000_000

/** A character's records under their folded paths. */
export type StoredRecords = { [Part in RecordName]: Map<string, Character[Part][string]> }

type RecordName = 'rulings' | 'answers' | 'rolls' | 'lists' | 'dots' | 'tracks' | 'overrides'

/** The dice that one roll has asked for so far, and the faces that answer them. */
export interface Throw {
  faces: number[]
  dice: Die[]
  /** Dice added to each pool, or only to the `modified` ones. */
  modifier: number
  modified?: Node[]
}

export interface EvaluationOptions {
  /** Asked of each unanswered question that is read. If it says yes, no default applies. */
  leavesOpen?: (place: RowInstance, choice: Choice) => boolean
  /** At the table: this character's id, and everyone who is there. */
  seat?: { id: string; everyone(): RowInstance[] }
}

/**
 * The rules applied to one character. Values are worked out when first read, and kept until a dot
 * that they read moves.
 */
export class Evaluation {
  readonly root: RowInstance
  readonly effort: StepBudget
  readonly stored: StoredRecords
  readonly locals = new Map<Local, Value>()
  /** The rating being bought, while a price is worked out. */
  dot: Exact = 0
  throw?: Throw
  /** What each throw of dice has come to, while a roll or a chance is being worked out. */
  outcomes = new Map<Node, Value>()
  /** The character as creation left her, without what was bought or added in play. */
  readonly creation = once((): Evaluation => withoutPlay(this))
  private steps = 0

  constructor(
    readonly rules: Rules,
    readonly character: Character,
    readonly setting: EvaluationOptions = {},
  ) {
    this.effort = rules.effort
    this.stored = {
      rulings: byFoldedPath(character.rulings),
      answers: byFoldedPath(character.answers),
      rolls: byFoldedPath(character.rolls),
      lists: byFoldedPath(character.lists),
      dots: byFoldedPath(character.dots),
      tracks: byFoldedPath(character.tracks),
      overrides: byFoldedPath(character.overrides),
    }
    this.effort.steps += this.stored.answers.size + this.stored.dots.size
    this.root = new RowInstance(this, rules.root, { key: setting.seat?.id ?? '', index: 0 })
  }

  get isFreeForm(): boolean {
    return this.character.freeForm !== undefined
  }

  /** Resets the step limit, so that each way of paying that is tried has all of it. */
  dotsMoved(): void {
    this.steps = 0
  }

  /** Counts work towards the step limit, which nested filters may reach. False once it is passed. */
  takeSteps(count: number): boolean {
    // One step that is over the limit by itself is not counted, so other formulas can still run.
    if (count > MOST_STEPS || this.steps > MOST_STEPS) return false
    this.effort.steps += count
    return (this.steps += count) <= MOST_STEPS
  }

  /** A face that is still missing counts as the lowest, so that the roll can name all its dice. */
  nextFace(die: Die): number {
    if (!this.throw) throw new Error('Dice are rolled only inside a roll')
    const { faces, dice } = this.throw
    return faces[dice.push(die) - 1] ?? die.faces?.[0] ?? 1
  }

  /** Every row that has this scope, in every list entry that holds such rows. */
  readonly placesOf = oncePer((scope: Scope): RowInstance[] =>
    scope.parent
      ? this.placesOf(scope.parent).flatMap((holder) => holder.rowsOf(scope))
      : [this.root],
  )

  /** Every trait of every row that has a `pay with` line for this budget. */
  readonly traitsPaidBy = oncePer((budget: Budget): TraitDots[] => {
    const traits = new Set(payersOf(this.rules, budget).map((payer) => payer.trait))
    return [...traits].flatMap((trait) =>
      this.placesOf(trait.scope).map((row) => row.dotsOf(trait)),
    )
  })
}

function withoutPlay(evaluation: Evaluation): Evaluation {
  const { rules, character, setting } = evaluation
  const later = new Set(character.laterEntries.map(foldName))
  if (later.size === 0 && !character.ledger.some(({ trait }) => trait)) return evaluation
  const lists = Object.fromEntries(
    Object.entries(character.lists).map(([path, ids]) => [
      path,
      ids.filter((id) => !later.has(foldName(`${path}.${id}`))),
    ]),
  )
  return new Evaluation(rules, { ...character, ledger: [], laterEntries: [], lists }, setting)
}

/** An edit copies only the records that it changes, so the others are folded once. */
export const byFoldedPath = oncePer((record: Record<string, unknown>) => {
  const folded = new Map<string, unknown>()
  for (const path of Object.keys(record)) folded.set(foldName(path), record[path])
  return folded
}) as <Item>(record: Record<string, Item>) => Map<string, Item>
