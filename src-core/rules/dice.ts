export const MOST_DICE = 1000

/** Dice that are not yet rolled, such as 2d6+1. */
export class Dice {
  constructor(
    readonly count: number,
    readonly sides: number,
    readonly bonus: number,
  ) {}

  toString(): string {
    const bonus = this.bonus === 0 ? '' : `${this.bonus > 0 ? '+' : '−'}${Math.abs(this.bonus)}`
    return `${this.count}d${this.sides}${bonus}`
  }
}

export function parseDice(text: string): Dice | undefined {
  const match = /^(\d*)d(\d{1,9})(?: ?([+-]) ?(\d{1,9}))?$/i.exec(text)
  if (!match) return undefined
  const [, count, sides, sign = '+', bonus = '0'] = match
  const dice = new Dice(count ? Number(count) : 1, Number(sides), Number(sign + bonus))
  return dice.count >= 1 && dice.count <= MOST_DICE && dice.sides >= 1 ? dice : undefined
}
