import type { BookPaper } from './model'

/** In points. */
export interface PageShape {
  width: number
  height: number
  inside: number
  outside: number
  top: number
  bottom: number
  columns: number
  gutter: number
}

const TWO_COLUMNS = { inside: 58, outside: 48, top: 62, bottom: 60, columns: 2, gutter: 20 }
const ONE_COLUMN = { inside: 52, outside: 42, top: 56, bottom: 54, columns: 1, gutter: 0 }

export const PAGE_SHAPES: Record<BookPaper, PageShape> = {
  a4: { width: 595.28, height: 841.89, ...TWO_COLUMNS },
  letter: { width: 612, height: 792, ...TWO_COLUMNS },
  a5: { width: 419.53, height: 595.28, ...ONE_COLUMN },
}

export function textWidth({ width, inside, outside }: PageShape): number {
  return width - inside - outside
}

export function textHeight({ height, top, bottom }: PageShape): number {
  return height - top - bottom
}

export function columnWidth(shape: PageShape): number {
  return (textWidth(shape) - shape.gutter) / shape.columns
}
