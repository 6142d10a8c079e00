import { foldName } from '../../common/names'
import type { Rules } from '../../rules/model'
import { asRulesName } from '../../syntax/name-pattern'
import { UserError } from '../../common/user-error'
import type { BookLine, TextChange } from '../edits/book-text'

const NUMBER =
  /(?<![\p{L}\p{N}.,])[−-]?(?:\d{1,3}(?:,\d{3})+|\d+(?:\.\d+|\/\d+)?)(?![\p{L}\p{N}])/gu

export interface ProseNumber {
  from: number
  to: number
  text: string
  /** The words after it, which often say what it counts. */
  suggestion: string
}

/** The number at an offset, if it stands in plain prose. */
export function numberAt(
  { text, from, isRules }: BookLine,
  offset: number,
): ProseNumber | undefined {
  const match = [...text.matchAll(NUMBER)].find(
    ({ 0: found, index }) => from + index <= offset && offset <= from + index + found.length,
  )
  const before = text.slice(0, match?.index)
  const isListMark = before.trim() === '' && /^\d+[.)] /.test(text.trimStart())
  if (
    !match ||
    isRules ||
    isListMark ||
    before.split('`').length % 2 === 0 ||
    /\]\([^)]*$/.test(before)
  )
    return undefined
  const end = match.index + match[0].length
  const words =
    /^ (\p{L}[\p{L}'’-]+(?: (?:points?|dots?|dice|slots?))?)/u.exec(text.slice(end))?.[1] ?? ''
  return {
    from: from + match.index,
    to: from + end,
    text: match[0],
    suggestion: asRulesName(words) ?? '',
  }
}

/** Turns a number in the prose into a named value, which reads the same. */
export function nameNumber(
  rules: Rules,
  file: string,
  { from, to, text }: ProseNumber,
  typed: string,
): TextChange {
  const name = asRulesName(typed.trim().replace(/\s+/g, ' '))
  if (!name)
    throw new UserError(
      'Give a name that starts with a letter, and holds only letters, numbers and spaces.',
    )
  const twin = rules.root.members.find((member) => member.folded === foldName(name))
  if (twin)
    throw new UserError(
      `"${name}" is already declared at ${twin.at.file}:${twin.at.line}. Choose another name.`,
    )
  return { file, from, to, insert: `\`${name} = ${text.replaceAll(',', '')}\`` }
}
