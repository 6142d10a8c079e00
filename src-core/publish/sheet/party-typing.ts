import type { Character } from '../../engine/character'
import { recordChange } from '../../party/log'
import { memberLike, memberOf, withMember } from '../../party/members'
import type { Party } from '../../party/model'
import { withRulings } from '../../party/rulings'
import type { Rules } from '../../rules/model'
import type { TypedField } from './model'
import { withAllTyped } from './typed-changes'

/**
 * Gives each member what was typed on her sheet, as one step to undo. The changes are made to her
 * as she is now, so what has happened at the table since the printing stays.
 */
export function withPartyTyping(
  rules: Rules,
  party: Party,
  sheets: { character: Character; typed: TypedField[] }[],
  fileName: string,
): Party {
  const next = sheets.reduce((so, { character: printed, typed }) => {
    // Looked for as the party was, since an earlier sheet may have renamed someone.
    const member = memberOf(so, memberLike(party, printed)?.id)
    if (!member) return so
    const changed = withAllTyped(rules, member.character, typed)
    return withMember(so, member.id, { character: withRulings(rules, changed, party.rulings) })
  }, party)
  return recordChange(rules, party, next, { title: `Typed into ${fileName}` })
}
