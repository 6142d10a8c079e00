import { formatCharacter } from '@core/character/file-format'
import { newCharacter } from '@core/engine/new-character'
import { changeMember, applyEdits, addMember, memberOf, newParty } from '@core/party/members'
import { rulesBlock, rulesOf, table } from '../game'

export const GAME = [
  '# Duels\n',
  table('Callings', 'Calling | Bonus', 'Knight | 1', 'Rogue | 0'),
  table('Skills', 'Skill | Use', 'Swords | Cutting', 'Talk | Charming'),
  rulesBlock(
    'ruling Hardy as tick default no',
    'choose Calling from Callings default Knight',
    'budget Experience as ledger',
    'for each of Skills',
    '  rate this starting at 1 up to 5',
    '    pay with Experience costing 2',
    'list Gear starting at 1',
    '  choose Weight as number default 0',
    'track Health up to if Hardy then 8 else 5',
    'track Fame starting at 0',
    'track Mana up to 3 when Calling is Rogue',
    'list Rivals in play',
    '  choose Who from characters',
    'list Wounds in play',
    'action Strike',
    '  ask Target from characters except this',
    '  require Fresh foe: Target is not in Rivals.Who else "Once a scene."',
    '  roll Blow = 1d6',
    '  add Rivals(Target, Target)',
    '  as Target',
    '    lower Health by Blow',
    'on End scene',
    '  remove Rivals',
  ),
]
export const rules = rulesOf(...GAME)

export const hero = (name) => ({ ...newCharacter(rules), name, finished: true })
export const partyOf = (...names) =>
  names.reduce(
    (party, name) => addMember(rules, party, hero(name), false),
    newParty(rules, 'Duels'),
  )
export const characterOf = (party, id) => memberOf(party, id).character
export const edit = (party, id, edits, run?) =>
  changeMember(rules, party, id, applyEdits(rules, characterOf(party, id), edits), {
    title: 'Edit',
    run,
  })
export const track = (path, current) => ({ type: 'track', path, current })
export const entry = (list, id, name) => [
  { type: 'addEntry', path: list, id },
  { type: 'answer', path: `${list}.${id}.Name`, answer: name },
]
/** Everything about a party but its log, as it would be saved. */
export const stateOf = ({ rulings, members }) => ({
  rulings,
  members: members.map(({ id, extra, character, copies }) => [
    id,
    extra,
    ...[character, ...copies].map((each) => formatCharacter({ ...each, lastSeen: {} })),
  ]),
})
