import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** Repeatable randomness: the same seed gives the same draws on every machine. */
export class SeededRandom {
  private readonly generator: ReturnType<typeof xoroshiro128plus>

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed)
    // The first draws of neighbouring seeds are alike.
    this.generator.jump()
  }

  /** Both ends included. */
  whole(low: number, high: number): number {
    return uniformInt(this.generator, low, high)
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items.length === 0 ? undefined : items[this.whole(0, items.length - 1)]
  }

  /** Removes a random item from the list, and gives it. */
  take<Item>(items: Item[]): Item | undefined {
    return items.length === 0 ? undefined : items.splice(this.whole(0, items.length - 1), 1)[0]
  }

  entryId(): string {
    return `e${this.whole(0, 0xfffffff).toString(16).padStart(7, '0')}`
  }
}
