import type { Edit } from '@core/character/edit'
import type { RollField } from '@core/character/sheet'
import { throwAll } from '@core/party/typed-dice'

export function rollDice({ path, dice }: RollField): Edit {
  return { type: 'roll', path, faces: throwAll(dice) }
}
