import type { LogLine } from './model'

/**
 * How many of an action's lines everyone may see. All that comes after a hidden roll is hidden with
 * it, since even the fact that a question was asked or a die was thrown can tell how it fell.
 */
export function countOpenLines(lines: LogLine[]): number {
  const hidden = lines.findIndex((line) => 'secret' in line && line.secret)
  return hidden < 0 ? lines.length : hidden
}
