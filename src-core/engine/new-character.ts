import type { Rules } from '../rules/model'
import type { Character } from './character'

export function newCharacter({ book }: Rules): Character {
  const { id, version } = book.info
  return {
    name: '',
    book: version === undefined ? { id } : { id, version },
    payByHand: false,
    rulings: {},
    answers: {},
    rolls: {},
    lists: {},
    dots: {},
    aside: { answers: {}, dots: {} },
    ledger: [],
    laterEntries: [],
    tracks: {},
    waivers: {},
    overrides: {},
    notes: '',
    lastSeen: {},
  }
}
