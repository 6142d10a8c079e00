import type { Edit } from '@core/character/edit'
import type { RollField } from '@core/character/sheet'

export function rollDice({ path, dice }: RollField): Edit {
  return { type: 'roll', path, faces: dice.map((sides) => 1 + Math.floor(Math.random() * sides)) }
}
