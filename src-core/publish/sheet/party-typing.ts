import type { Character } from '../../engine/character'
import { recordChange } from '../../party/log'
import { memberLike, memberOf, withMember } from '../../party/members'
import type { Party } from '../../party/model'
import { withRulings } from '../../party/rulings'
import type { Rules } from '../../rules/model'
import type { TypedField } from './model'
import { applyTypedFields } from './typed-changes'

/**
 * Gives each member what was typed on her sheet, as one step to undo. The changes are made to her
 * as she is now, so what has happened at the table since the printing stays.
 */
export function applyPartyTyping(
  rules: Rules,
  party: Party,
  sheets: { character: Character; typed: TypedField[] }[],
  fileName: string,
): Party {
  const next = sheets.reduce((current, { character: printed, typed }) => {
    // Matched in the original party, since an earlier sheet may have renamed a member.
    const member = memberOf(current, memberLike(party, printed)?.id)
    if (!member) return current
    const changed = applyTypedFields(rules, member.character, typed)
    return withMember(current, member.id, { character: withRulings(rules, changed, party.rulings) })
  }, party)
  return recordChange(rules, party, next, { title: `Typed into ${fileName}` })
}
