import { refuse } from '../../syntax/mistake'
import { opensWithNo, tickReaderFor } from '../tables/tick-words'
import { type Node, TICK } from './node'
import { filledTexts, possibleTexts } from './possible-texts'
import { readAs } from './text-cells'

/** Text such as `Y` and `N` as ticks, if all that it can be is yes or no. */
export function asTickWords(node: Node): Node | undefined {
  const texts = node.type.kind === 'text' ? filledTexts(node) : undefined
  const read = tickReaderFor(texts ?? [])
  if (!texts?.length || texts.some((text) => read(text) === undefined)) return undefined
  return readAs(node, TICK, (text) => read(text) ?? true, false)
}

/** Text as a condition: by its words if they are yes and no, and otherwise yes unless it is empty. */
export function textAsCondition(node: Node): Node {
  const ticks = asTickWords(node)
  const texts = filledTexts(node)
  if (ticks || !texts) return ticks ?? node
  const { text, at } = node.written
  const read = tickReaderFor(texts)
  const odd = texts.find((each) => read(each) === undefined)
  if (texts.some((each) => opensWithNo(each) || read(each) === true)) {
    const message = `"${text}" can be "${odd}", which is neither yes nor no. Make that cell yes or no. Or compare the text, with "is" or with "is not none".`
    refuse('wrong-type', message, at)
  }
  if (odd !== undefined && !possibleTexts(node)?.has(null)) {
    const message = `"${text}" is text that is never empty, so as a condition it would always hold. Compare it, as in: ${text} is "${odd}"`
    refuse('wrong-type', message, at)
  }
  // A cell's formula may give a tick, which a column of text shows as a word.
  return readAs(node, TICK, (each) => each !== 'no', false)
}
