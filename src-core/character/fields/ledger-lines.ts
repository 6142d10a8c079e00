import { foldName } from '../../common/names'
import type { Evaluation } from '../../engine/evaluation'
import { slotsOf } from '../paths'
import { createdRating } from '../payment/dot-moves'
import type { LedgerLine } from '../sheet'

export function ledgerLines(evaluation: Evaluation): LedgerLine[] {
  const { ledger } = evaluation.character
  const slots = ledger.length > 0 ? slotsOf(evaluation, 'trait') : []
  const traits = new Map(slots.map((slot) => [slot.place.foldedPathOf(slot.member), slot]))
  const bought = new Map<string, number>()
  return ledger.map(({ budget, points, trait, note = '' }) => {
    if (trait === undefined) return { budget, points, label: note }
    const count = (bought.get(foldName(trait)) ?? 0) + 1
    bought.set(foldName(trait), count)
    const slot = traits.get(foldName(trait))
    if (!slot) return { budget, points, label: trait.slice(trait.lastIndexOf('.') + 1) }
    const { place, member } = slot
    const rating = createdRating(place.dotsOf(member)) + count
    const name = place.labelOf(member)
    return { budget, points, label: member.role === 'entry' ? name : `${name} ${rating}` }
  })
}
