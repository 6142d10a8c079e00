import { applyEdit } from '../character/apply-edit'
import type { Edit } from '../character/edit'
import { followRenames } from '../character/follow-renames'
import type { Rules } from '../rules/model'
import { Evaluation } from '../engine/evaluation'
import { type RowInstance, isRow } from '../engine/row-instance'
import type { Value } from '../rules/values/value'
import type { Seat } from './model'

/** The characters at the table, each of whose rules can read the others. */
export class PlayTable {
  private readonly evaluations = new Map<string, Evaluation>()

  constructor(
    readonly rules: Rules,
    public seats: Seat[],
  ) {}

  /** The character herself, as a row. */
  root(id: string): RowInstance {
    const known = this.evaluations.get(id)
    if (known) return known.root
    const found = this.seats.find((seat) => seat.id === id)
    if (!found) throw new Error(`Nobody at the table has the id "${id}"`)
    const seat = { id, everyone: (): RowInstance[] => this.seats.map((each) => this.root(each.id)) }
    const evaluation = new Evaluation(this.rules, followRenames(this.rules, found.character), {
      seat,
    })
    this.evaluations.set(id, evaluation)
    return evaluation.root
  }

  edit(id: string, edit: Edit): void {
    this.seats = this.seats.map((seat) =>
      seat.id === id ? { id, character: applyEdit(this.rules, seat.character, edit) } : seat,
    )
    this.evaluations.clear()
  }

  /**
   * A value from an earlier step, read again after the edits since. A table's row that came from `actor` is read for `reader`,
   * which is how one choice names the attacker's skill and then the target's. Any other row stays
   * with its own character.
   */
  currentValue(value: Value, actor: string, reader: string): Value {
    if (Array.isArray(value))
      return value.map((item) => this.currentValue(item, actor, reader)) as Value
    if (!isRow(value)) return value
    const owner = ownerOf(value)
    const follows =
      owner === actor && value.parent && !value.scope.withParents().some(({ list }) => list)
    return value.sameRowIn(this.root(follows ? reader : owner).evaluation) ?? value
  }
}

export function ownerOf(place: RowInstance): string {
  return place.evaluation.root.key
}
