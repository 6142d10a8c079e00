import { typstString } from './typst-values'
import { textMarkup } from './context'

/** The size of each level of heading, in points. */
export const HEADING_SIZES = [28, 17, 13, 11, 10, 10]

export function heading(id: string, title: string, level: number, availableWidth: number): string {
  const size = (HEADING_SIZES[level - 1] ?? 10) * 1.1
  const depth = Math.min(level, HEADING_SIZES.length)
  return `#heading(level:${depth})[${textMarkup(title, { availableWidth, size })}]#label(${typstString(id)})\n`
}
