/** One of the totals that a set of dice is scored on. */
export interface Tally {
  /** What each face adds to it. */
  byFace: number[]
  /** Totals above this are all alike to the reader, and are counted as this. */
  ceiling: number
}

export interface Distribution {
  outcomes: { totals: number[]; ways: bigint }[]
  /** The number of ways in which the dice can fall. */
  all: bigint
}

/** Every set of totals that `count` dice can give, counted exactly; nothing if that is too much work. */
export function distributionOf(
  count: number,
  waysByFace: bigint[],
  tallies: Tally[],
  mayWork: (amount: number) => boolean,
): Distribution | undefined {
  // A set of totals is packed into one number, a digit for each, counted from the least possible.
  let stride = 1
  const digits = tallies.map(({ byFace, ceiling }) => {
    const least = Math.min(0, ...byFace)
    const most = Math.min((Math.max(0, ...byFace) - least) * count, least < 0 ? Infinity : ceiling)
    const digit = { least, most, stride }
    stride *= most + 1
    return digit
  })
  if (stride > Number.MAX_SAFE_INTEGER) return undefined
  const unpack = (key: number): number[] =>
    digits.map(({ most, stride }) => Math.floor(key / stride) % (most + 1))

  const kinds = new Map<string, { gains: number[]; faces: bigint }>()
  for (const [face, ways] of waysByFace.entries()) {
    const gains = tallies.map(
      ({ byFace }, index) => (byFace[face] ?? 0) - (digits[index]?.least ?? 0),
    )
    kinds.set(gains.join(), { gains, faces: (kinds.get(gains.join())?.faces ?? 0n) + ways })
  }

  let ways = new Map([[0, 1n]])
  for (let die = 0; die < count; die++) {
    if (!mayWork(ways.size * kinds.size)) return undefined
    const next = new Map<number, bigint>()
    for (const [key, reached] of ways) {
      const totals = unpack(key)
      for (const { gains, faces } of kinds.values()) {
        let to = 0
        digits.forEach(({ most, stride }, index) => {
          to += Math.min(most, (totals[index] ?? 0) + (gains[index] ?? 0)) * stride
        })
        next.set(to, (next.get(to) ?? 0n) + reached * faces)
      }
    }
    ways = next
  }
  const outcomes = [...ways].map(([key, reached]) => ({
    totals: unpack(key).map((total, index) => total + (digits[index]?.least ?? 0) * count),
    ways: reached,
  }))
  return { outcomes, all: allWays(count, waysByFace) }
}

/** Every set of faces that `count` dice can show, as its `totals`; nothing if that is too much work. */
export function handsOf(
  count: number,
  faces: number[],
  waysByFace: bigint[],
  mayWork: (amount: number) => boolean,
): Distribution | undefined {
  let hands = 1
  for (let die = 1; die <= count; die++) hands *= (faces.length - 1 + die) / die
  if (!mayWork(hands * count)) return undefined

  const outcomes: Distribution['outcomes'] = []
  const hand: number[] = []
  // Faces are added in order. `run` counts the copies of the last, which are interchangeable.
  const extend = (from: number, run: number, ways: bigint): void => {
    if (hand.length === count) return void outcomes.push({ totals: [...hand], ways })
    for (let index = from; index < faces.length; index++) {
      const copies = index === from ? run + 1 : 1
      const places = BigInt(hand.push(faces[index] ?? 0))
      extend(index, copies, (ways * places * (waysByFace[index] ?? 1n)) / BigInt(copies))
      hand.pop()
    }
  }
  extend(0, 0, 1n)
  return { outcomes, all: allWays(count, waysByFace) }
}

function allWays(count: number, waysByFace: bigint[]): bigint {
  return waysByFace.reduce((all, ways) => all + ways, 0n) ** BigInt(count)
}
