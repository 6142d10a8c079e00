import { CONTINUES } from '../../syntax/parse-block'
import type { Diagnostic } from '../../common/diagnostic'
import { nearestName } from '../../common/names'
import { type BookLine, type BookText, type TextChange, changeInLine } from '../edits/book-text'

export interface QuickFix {
  label: string
  changes: TextChange[]
}

type Fixer = (found: Diagnostic, line: BookLine, manuscript: BookText) => QuickFix | undefined

const FIXERS: Fixer[] = [respellName, declareName, removeLink, evenRow, removeLine, addRow]

/** The changes that a diagnostic's own remedy describes, where they can be made without asking. */
export function quickFixesFor(manuscript: BookText, found: Diagnostic): QuickFix[] {
  const line = manuscript.lineAt(found)
  return line ? FIXERS.flatMap((fixer) => fixer(found, line, manuscript) ?? []) : []
}

/** The part of its line that a diagnostic is about, as offsets in the file. */
export function spanOf(
  { message, column }: Diagnostic,
  line: Pick<BookLine, 'text' | 'from'>,
): { from: number; to: number } {
  const start = Math.min(column - 1, line.text.length)
  const named = quotedIn(message)
    .map((text) => ({ text, index: line.text.indexOf(text, Math.max(0, start - 2)) }))
    .filter(({ index }) => index >= 0)
  const [nearest] = named.sort((a, b) => a.index - b.index)
  if (nearest)
    return { from: line.from + nearest.index, to: line.from + nearest.index + nearest.text.length }
  const from = start < line.text.trimEnd().length ? start : line.text.search(/\S|$/)
  return { from: line.from + from, to: line.from + line.text.trimEnd().length }
}

function quotedIn(message: string): string[] {
  return [...message.matchAll(/"([^"]+)"/g)].map(({ 1: text = '' }) => text)
}

function fix(label: string, line: BookLine, from: number, to: number, insert: string): QuickFix {
  return { label, changes: [changeInLine(line, from, to, insert)] }
}

function respellName({ message, column }: Diagnostic, line: BookLine): QuickFix | undefined {
  const [, right] =
    /(?:Did you mean|write(?: it as)?|add spaces:) "([^"]+)"[?.]$/.exec(message) ??
    /Did you mean "([^"]+)"/.exec(message) ??
    []
  if (right === undefined) return undefined
  const lower = line.text.toLowerCase()
  // A name whose keyword lacks its capital is all there, in another case.
  const wrongs = [
    right,
    ...quotedIn(message).flatMap((text) => [text, ...text.split(/[#|]/)]),
  ].filter(
    (text) =>
      text !== '' &&
      lower.includes(text.toLowerCase()) &&
      (text !== right || !line.text.includes(right, column - 1)),
  )
  const wrong =
    nearestName(right, wrongs) ?? wrongs.find((text) => right.includes(' - ') && text.includes('-'))
  if (wrong === undefined) return undefined
  const index =
    [lower.indexOf(wrong.toLowerCase(), column - 1), lower.indexOf(wrong.toLowerCase())].find(
      (each) => each >= 0,
    ) ?? 0
  return fix(`Change to "${right}"`, line, index, index + wrong.length, right)
}

function declareName(
  { code, message }: Diagnostic,
  line: BookLine,
  manuscript: BookText,
): QuickFix | undefined {
  const [name] = quotedIn(message)
  const isUnknown = code === 'unknown-name' && message.startsWith('Nothing is called')
  if (!line.isRules || name === undefined || (!isUnknown && code !== 'not-a-budget'))
    return undefined
  const lines = manuscript.linesOf(line.file).slice(0, line.number)
  const top = lines.findLast(({ text }) => /^\p{Ll}/u.test(text) && !CONTINUES.test(text)) ?? line
  const insert = isUnknown ? `let ${name} = 0` : `budget ${name} = 10`
  return fix(`Add "${insert}"`, top, 0, 0, `${insert}\n`)
}

function removeLink({ code, column }: Diagnostic, line: BookLine): QuickFix | undefined {
  const link = /^\[\[(?:[^\]|]*\|)?([^\]]*)\]\]|^\[([^\]]*)\]\([^)]*\)/.exec(
    line.text.slice(column - 1),
  )
  if (code !== 'dead-link' || !link) return undefined
  const [whole, wiki, plain = ''] = link
  const from = column - 1
  return fix('Keep the words, without the link', line, from, from + whole.length, wiki ?? plain)
}

function evenRow({ code, message }: Diagnostic, line: BookLine): QuickFix | undefined {
  const [has, wants] = [...message.matchAll(/\d+/g)].map(([digits]) => Number(digits))
  if (code !== 'ragged-row' || has === undefined || wants === undefined) return undefined
  const text = line.text.trimEnd()
  if (has < wants) {
    const insert = (text.endsWith('|') ? '' : ' |') + ' |'.repeat(wants - has)
    return fix('Add the missing cells', line, text.length, text.length, insert)
  }
  const bars = [...text.matchAll(/(?<!\\)\|(?!$)/g)].map(({ index }) => index).slice(wants - has)
  return {
    label: 'Keep the extra bars as text',
    changes: bars.map((index) => changeInLine(line, index, index, '\\')),
  }
}

function removeLine(
  { code }: Diagnostic,
  line: BookLine,
  manuscript: BookText,
): QuickFix | undefined {
  const next = manuscript.lineAt({ file: line.file, line: line.number + 1 })
  const indent = (text = ''): number => text.search(/\S|$/)
  const standsAlone =
    code === 'duplicate-name' && line.isRules && indent(next?.text) <= indent(line.text)
  const label =
    code === 'duplicate-row'
      ? 'Remove this row'
      : code === 'empty-section' && line.text.startsWith('#')
        ? 'Remove this heading'
        : standsAlone
          ? 'Remove this line'
          : undefined
  return label === undefined
    ? undefined
    : fix(label, line, 0, line.text.length + Number(next !== undefined), '')
}

function addRow({ code, message }: Diagnostic, line: BookLine): QuickFix | undefined {
  const [, key] = /no row for (\S+?)[.,] /.exec(message) ?? []
  if (code !== 'table-gap' || key === undefined || !line.text.trimStart().startsWith('|'))
    return undefined
  const cells = line.text
    .trim()
    .split(/(?<!\\)\|/)
    .slice(1, -1)
  const row = cells.map((cell, index) => (index === 0 ? ` ${key} ` : '').padEnd(cell.length))
  return fix(`Add a row for ${key}`, line, 0, 0, `|${row.join('|')}|\n`)
}
