/** Widths in millimetres. They only choose columns: text that proves wider wraps. */
import type { SheetSection } from '@core/character/sheet'
import type { LineField } from '@core/publish/sheet/fields'
import { type FieldMarks, type Pips, markOf } from '@core/publish/sheet/mark'

export const GUTTER = 5
export const PIP_SIZE = { circle: 2.6, square: 3 }
const PIP_GAP = 0.35
const FIVE_GAP = 0.9
const LETTER = 1.55
const WRITE_IN = 24
/** As a share of the page. Anything less cannot hold a label and its dots. */
const NARROWEST_SECTION = 1 / 4

/** From the left of the first pip to the left of this one. */
export function pipOffset(shape: Pips['shape'], index: number): number {
  return index * (PIP_SIZE[shape] + PIP_GAP) + Math.floor(index / 5) * FIVE_GAP
}

export function pipsWidth({ shape, count }: Pick<Pips, 'shape' | 'count'>): number {
  return pipOffset(shape, count - 1) + PIP_SIZE[shape]
}

export function textWidth(text: string): number {
  return text.length * LETTER
}

/** The widest run of pips, so that the first pips of a column can line up. */
export function pipSlot(marks: FieldMarks[]): number {
  return Math.max(0, ...marks.map((mark) => (mark.kind === 'pips' ? pipsWidth(mark) : 0)))
}

export function markWidth(mark: FieldMarks): number {
  switch (mark.kind) {
    case 'pips':
      return pipsWidth(mark) + 1.5 + Math.max(1, mark.caption.length) * 1.4
    case 'counter':
      return 18 + textWidth(mark.limit)
    case 'number':
      return mark.text ? textWidth(mark.text) * 1.25 + 2 : 9
    case 'text':
      return Math.max(WRITE_IN, textWidth(mark.text) + 2)
  }
}

export function lineWidth(field: LineField): number {
  return textWidth(field.label) + 3 + markWidth(markOf(field))
}

/** As many columns as fit, but no more than there are items. */
export function columnCount(width: number, itemWidth: number, items: number): number {
  const fitting = Math.max(1, Math.floor((width + GUTTER) / (itemWidth + GUTTER)))
  return Math.max(1, Math.min(fitting, items))
}

/** The width of something that takes this share of a row whose parts have gutters between. */
export function shareOf(width: number, share: number): number {
  return (width + GUTTER) * share - GUTTER
}

/** Neighbouring sections stand side by side while their widths allow, and fill the band. */
export function bandsOf(sections: SheetSection[]): SheetSection[][] {
  const bands: SheetSection[][] = []
  const total = (band: SheetSection[]): number => band.reduce((sum, { width }) => sum + width, 0)
  for (const asked of sections.filter(({ fields }) => fields.length > 0)) {
    const section = { ...asked, width: Math.max(asked.width, NARROWEST_SECTION) }
    const band = bands.at(-1)
    // Widths such as 0.34 and 0.67 are meant to fit.
    if (band && total(band) + section.width < 1.02) band.push(section)
    else bands.push([section])
  }
  return bands.map((band) => band.map((one) => ({ ...one, width: one.width / total(band) })))
}
