export const MOST_DICE = 1000
/** Of a die whose faces must be listed: one that explodes, or whose odds are asked. */
export const MOST_SIDES = 1000

/** Dice that are not yet rolled, such as 2d6+1. */
export class Dice {
  constructor(
    readonly count: number,
    readonly sides: number,
    readonly bonus: number,
    /** A die that shows its highest face is thrown again, and the throws are added. */
    readonly explodes = false,
  ) {}

  toString(): string {
    if (this.count === 0) return String(this.bonus)
    const bonus = this.bonus === 0 ? '' : `${this.bonus > 0 ? '+' : '−'}${Math.abs(this.bonus)}`
    return `${this.count}d${this.sides}${this.explodes ? '!' : ''}${bonus}`
  }
}

export function parseDice(text: string): Dice | undefined {
  const match = /^(\d*)d(\d{1,9}|%)(!)?(?: ?([+-]) ?(\d{1,9}))?$/i.exec(text)
  if (!match) return undefined
  const [, count, sides, mark, sign = '+', bonus = '0'] = match
  const dice = new Dice(
    count ? Number(count) : 1,
    sides === '%' ? 100 : Number(sides),
    Number(sign + bonus),
    Boolean(mark),
  )
  return dice.count >= 1 && canBeThrown(dice) ? dice : undefined
}

export function canBeThrown({ count, sides, bonus, explodes }: Dice): boolean {
  const fits = count <= MOST_DICE && sides >= 1 && !(explodes && sides > MOST_SIDES)
  return fits && Number.isSafeInteger(count) && Number.isSafeInteger(bonus)
}
