import type { Answer, Character, Dots } from '../../character/model'
import { foldName } from '../../names'
import type { Local, Node } from '../check/node'
import type { Exact } from '../exact'
import type { Budget, Choice, Rules, Trait } from '../model'
import type { Die } from '../play/die'
import type { Scope } from '../scope'
import type { Holding } from './holding'
import { Place } from './place'
import type { Value } from './value'

const MOST_STEPS = 2_000_000

/** A character's records under their folded paths. */
export interface Stored {
  rulings: Map<string, Answer>
  answers: Map<string, Answer>
  rolls: Map<string, number[]>
  lists: Map<string, string[]>
  dots: Map<string, Dots>
  tracks: Map<string, number>
  overrides: Map<string, { value: number; note: string }>
}

/** The dice that one roll has asked for so far, and the faces that answer them. */
export interface Throw {
  faces: number[]
  dice: Die[]
  /** Dice added to each pool, or only to the `modified` ones. */
  modifier: number
  modified?: Node[]
}

export interface Setting {
  /** Asked of each unanswered question that is read. If it says yes, no default applies. */
  leavesOpen?: (place: Place, choice: Choice) => boolean
  /** At the table: this character's id, and everyone who is there. */
  seat?: { id: string; everyone(): Place[] }
}

/** The rules applied to one character. Values are worked out when first read, and then kept. */
export class Evaluation {
  readonly root: Place
  readonly stored: Stored
  readonly locals = new Map<Local, Value>()
  /** The rating being bought, while a price is worked out. */
  dot: Exact = 0
  throw?: Throw
  /** Goes up when dots move, which outdates only the values that read dots. */
  revision = 0
  /** What each throw of dice has come to, while a roll or a chance is being worked out. */
  outcomes = new Map<Node, Value>()
  private asCreated?: Evaluation
  private steps = 0
  private readonly places = new Map<Scope, Place[]>()
  private readonly payers = new Map<Budget, Holding[]>()

  constructor(
    readonly rules: Rules,
    readonly character: Character,
    readonly setting: Setting = {},
  ) {
    this.stored = {
      rulings: byFoldedPath(character.rulings),
      answers: byFoldedPath(character.answers),
      rolls: byFoldedPath(character.rolls),
      lists: byFoldedPath(character.lists),
      dots: byFoldedPath(character.dots),
      tracks: byFoldedPath(character.tracks),
      overrides: byFoldedPath(character.overrides),
    }
    rules.effort.steps += this.stored.answers.size + this.stored.dots.size
    this.root = new Place(this, rules.root, { key: setting.seat?.id ?? '', index: 0 })
  }

  get isFreeForm(): boolean {
    return this.character.freeForm !== undefined
  }

  /** The character as creation left her, without what was bought or added in play. */
  get creation(): Evaluation {
    if (this.asCreated) return this.asCreated
    const { ledger, laterEntries, lists } = this.character
    const later = new Set(laterEntries.map(foldName))
    if (later.size === 0 && !ledger.some(({ trait }) => trait)) return (this.asCreated = this)
    const kept = Object.entries(lists).map(([path, ids]): [string, string[]] => [
      path,
      ids.filter((id) => !later.has(foldName(`${path}.${id}`))),
    ])
    const created = {
      ...this.character,
      ledger: [],
      laterEntries: [],
      lists: Object.fromEntries(kept),
    }
    return (this.asCreated = new Evaluation(this.rules, created, this.setting))
  }

  dotsMoved(): void {
    this.revision += 1
    this.steps = 0
  }

  /** False once the formulas have done too much, as filters within filters may. */
  takeSteps(count: number): boolean {
    // Work that is too much by itself is never begun, and so leaves room for other formulas.
    if (count > MOST_STEPS || this.steps > MOST_STEPS) return false
    this.rules.effort.steps += count
    return (this.steps += count) <= MOST_STEPS
  }

  /** A face that is still missing counts as the lowest, so that the roll can name all its dice. */
  nextFace(die: Die): number {
    if (!this.throw) throw new Error('Dice are rolled only inside a roll')
    const { faces, dice } = this.throw
    return faces[dice.push(die) - 1] ?? die.faces?.[0] ?? 1
  }

  /** Every row that has this scope, in every list entry that holds such rows. */
  placesOf(scope: Scope): Place[] {
    if (!scope.parent) return [this.root]
    const places =
      this.places.get(scope) ?? this.placesOf(scope.parent).flatMap((row) => row.rowsOf(scope))
    this.places.set(scope, places)
    return places
  }

  holdingsOf(traits: Trait[]): Holding[] {
    return traits.flatMap((trait) => this.placesOf(trait.scope).map((row) => row.holding(trait)))
  }

  /** Every trait of every row that has a `pay with` line for this budget. */
  holdingsPaidBy(budget: Budget): Holding[] {
    const holdings =
      this.payers.get(budget) ??
      this.holdingsOf(
        this.rules.members
          .filter((member) => member.kind === 'trait')
          .filter((trait) => trait.payments.some((payment) => payment.budget.budget === budget)),
      )
    this.payers.set(budget, holdings)
    return holdings
  }
}

// An edit copies only the records that it changes, so the others are folded once.
const foldedRecords = new WeakMap<object, Map<string, unknown>>()

export function byFoldedPath<Item>(record: Record<string, Item>): Map<string, Item> {
  const folded =
    foldedRecords.get(record) ??
    new Map(Object.entries(record).map(([path, item]) => [foldName(path), item]))
  foldedRecords.set(record, folded)
  return folded as Map<string, Item>
}
