import { foldName } from '../../common/names'
import { usesVariables, VARIABLE_DEFINITION } from '../brew-marks'
import { countLineEnds } from '../plain-lines'
import { ADDED_LINE_END, CUT_LINE } from '../secrets/cut-lines'
import { codeLineTest } from '../secrets/line-reader'
import { workOut } from './arithmetic'

const USE = /\$\[(?<used>[^[\]\n]{1,200})\](?:\((?<given>(?:[^()\n]|\([^()\n]*\)){0,2000})\))?/
const TOKEN = new RegExp(
  `\`[^\`\\n]+\`|\\\\[$[]|(?<page>^\\\\page)|${VARIABLE_DEFINITION.source}|${USE.source}`,
  'gm',
)
/** A definition that Markdown reads as a link's, and so shows nothing of. */
const ADDRESS = /^(?!.*\$\[)\S*(?:[/#]|\.[a-z])\S*(?: +"[^"]*")?$/i
/** A value may use a name that is defined below it, whose value may do the same. */
const PASSES = 3
/** Values that quote each other can double with every line. */
const MOST_LETTERS = 2_000_000

type Values = Map<string, string>

/**
 * A brew's text with its variables filled in, as Homebrewery does before it reads the Markdown.
 * A name has the last value given above it, or else the last in the file. Lines keep their numbers.
 */
export function fillVariables(text: string): string {
  if (!usesVariables(text)) return text
  const isCode = codeLineTest(text)
  let pass = { filled: text, values: new Map() as Values }
  for (let count = 0; count < PASSES; count++) pass = fillOnce(text, pass.values, isCode)
  return pass.filled
}

function fillOnce(
  text: string,
  later: Values,
  isCode: (offset: number) => boolean,
): { filled: string; values: Values } {
  const values: Values = new Map([['hb_pagenumber', '1']])
  let room = MOST_LETTERS
  const valueOf = (name: string): string | undefined =>
    values.get(foldName(name)) ?? later.get(foldName(name))

  function define(name: string, typed: string): string {
    const value = typed.replace(new RegExp(USE, 'g'), use)
    values.set(foldName(name), value)
    return value
  }

  function use(typed: string, name: string, given?: string): string {
    const value =
      given === undefined ? (valueOf(name) ?? workOut(name, valueOf)) : define(name, given)
    room -= value?.length ?? 0
    return value === undefined || room < 0 ? typed : value
  }

  const filled = text.replace(TOKEN, (typed, page, name, value, used, given, offset: number) => {
    if (isCode(offset)) return typed
    if (page) values.set('hb_pagenumber', String(Number(valueOf('HB_pageNumber')) + 1))
    if (used) return use(typed, used, given).replaceAll('\n', ADDED_LINE_END)
    if (!name) return typed
    const trimmed = String(value).replaceAll(`\n${CUT_LINE}`, '').trim()
    define(name, trimmed)
    if (ADDRESS.test(trimmed)) return typed.replace(/^[$!]/, '')
    return CUT_LINE + `\n${CUT_LINE}`.repeat(countLineEnds(typed))
  })
  return { filled, values }
}
