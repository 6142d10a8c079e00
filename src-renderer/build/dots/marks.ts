import type { DotLayer, TraitField } from '@core/character/sheet'

export const MOST_DOTS = 10
const DOTS_WHILE_WAITING = 5

export type MarkShape =
  'free' | DotLayer['kind'] | 'empty' | 'past-cap' | 'over-cap' | 'box-full' | 'box-empty'

export interface DotSymbol {
  shape: MarkShape
  title?: string
}

export function traitForm(trait: TraitField): 'dots' | 'tick' | 'number' {
  if (trait.rating > MOST_DOTS || trait.start < 0 || !Number.isInteger(trait.rating))
    return 'number'
  if (trait.cap === undefined) return trait.waitingFor && trait.editable ? 'dots' : 'number'
  if (trait.cap === 1 && trait.rating <= 1) return 'tick'
  return trait.cap <= MOST_DOTS ? 'dots' : 'number'
}

/** How many dots the trait draws by itself. */
export function dotCount(trait: TraitField): number {
  if (traitForm(trait) === 'number') return 0
  return Math.max(trait.cap ?? DOTS_WHILE_WAITING, trait.rating)
}

/** Each layer that holds dots, with the rating that its top dot gives. */
export function paidLayers(trait: TraitField): { layer: DotLayer; top: number }[] {
  let top = trait.start
  return trait.layers
    .filter(({ dots }) => dots > 0)
    .map((layer) => ({ layer, top: (top += layer.dots) }))
}

export function layerOfDot(trait: TraitField, dot: number): DotLayer | undefined {
  if (dot <= trait.start) return undefined
  return paidLayers(trait).find(({ top }) => dot <= top)?.layer
}

/** `count` may pass the cap, so that the rows of a table line up. */
export function marksOf(trait: TraitField, count: number): DotSymbol[] {
  return Array.from({ length: count }, (_, index): DotSymbol => {
    const dot = index + 1
    const pastCap = dot > (trait.cap ?? Infinity)
    if (dot > trait.rating) {
      return pastCap
        ? { shape: 'past-cap', title: `Past the limit of ${trait.cap}` }
        : { shape: 'empty' }
    }
    if (pastCap) return { shape: 'over-cap', title: `Over the limit of ${trait.cap}` }
    const layer = layerOfDot(trait, dot)
    if (!layer) return { shape: 'free', title: 'Free' }
    return { shape: layer.kind, title: `Paid with ${layer.budget}` }
  })
}
