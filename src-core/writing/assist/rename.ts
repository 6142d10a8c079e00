import { slug } from 'github-slugger'
import { foldName } from '../../common/names'
import type { Member, Rules } from '../../rules/model'
import { asRulesName } from '../../syntax/name-pattern'
import type { NameTarget } from '../../rules/uses'
import { UserError } from '../../common/user-error'
import type { LostName } from '../../checks/lost-names'
import {
  type BookLine,
  type BookText,
  type TextChange,
  changeInLine,
  rulesTokens,
  unquoted,
} from '../edits/book-text'
import { definitionOf, nameOf, usesOf } from './meaning'
import { knownNames, mentionsIn } from '../../checks/name-mentions'
import { renameRecords } from './rename-records'
import type { RulesToken } from '../../syntax/line-tokens'

export interface RenameChange extends TextChange {
  line: BookLine
  /** `mention` is plain prose, which the writer may leave as it is. */
  reason: 'name' | 'link' | 'mention' | 'record'
}

export function renameChange(
  reason: RenameChange['reason'],
  ...change: Parameters<typeof changeInLine>
): RenameChange {
  return { ...changeInLine(...change), line: change[0], reason }
}

/**
 * A name wherever it stands in the book; or one column, or one value of an action, and its uses; or a
 * name that has been typed over in one place already.
 */
export type Renamed = { name: string } | { target: NameTarget } | { lost: LostName }

/** Every change that a rename needs, with the `renamed` lines that keep saved characters whole. */
export function planRename(
  rules: Rules,
  manuscript: BookText,
  renamed: Renamed,
  typed: string,
): RenameChange[] {
  const to = typed.trim().replace(/\s+/g, ' ')
  const target = 'target' in renamed && isLocal(renamed.target) ? renamed.target : undefined
  const lost = 'lost' in renamed ? renamed.lost : undefined
  const from =
    'target' in renamed
      ? nameOf(renamed.target)
      : 'lost' in renamed
        ? renamed.lost.name
        : renamed.name
  if (to === '' || /[|`[\]"\\]/.test(to))
    throw new UserError('Give a name with none of these marks: | ` [ ] " \\')
  if (!lost && foldName(to) !== foldName(from) && isTaken(rules, to, target))
    throw new UserError(`The rules already use "${to}". Choose another name.`)

  const inRules = (line: BookLine, token: RulesToken): RenameChange => {
    const insert = token.kind === 'text' ? `"${to}"` : asRulesName(to)
    if (insert)
      return { file: line.file, from: token.from, to: token.to, insert, line, reason: 'name' }
    throw new UserError(
      `The rules use this name, at ${line.file}:${line.number}. There it must start with a letter, and hold only letters, numbers, spaces, hyphens and apostrophes.`,
    )
  }
  // Where a lost name still means something else, what is left of it in the text may be that.
  const isRecordEnough = lost && ((lost.holder && !lost.isRow) || isTaken(rules, from, undefined))
  const changes = isRecordEnough
    ? []
    : target
      ? localChanges(rules, manuscript, target, to, inRules)
      : wholeChanges(rules, manuscript, from, to, inRules)
  if (changes.length === 0 && !lost)
    throw new UserError(
      `"${from}" is not written in this book's own files, so it cannot be renamed here.`,
    )
  const records = renameRecords(rules, manuscript, {
    from,
    to,
    member: target?.kind === 'member' ? target.member : undefined,
    isLocal: Boolean(target),
    lost,
  })
  const overlaps = (a: TextChange, b: TextChange): boolean =>
    a.file === b.file && a.from < b.to && b.from < a.to
  return [
    ...changes.filter((change) => !records.some((record) => overlaps(change, record))),
    ...records,
  ]
}

type InRules = (line: BookLine, token: RulesToken) => RenameChange

/** Names such as `Cost` mean something else in each table, so only their own uses may change. */
function isLocal(target: NameTarget): boolean {
  return (
    target.kind === 'column' ||
    target.kind === 'variable' ||
    (target.kind === 'member' && target.member.scope.parent !== undefined)
  )
}

function isTaken(rules: Rules, name: string, target: NameTarget | undefined): boolean {
  const table =
    target?.kind === 'column'
      ? target.table
      : target?.kind === 'member'
        ? target.member.scope.table
        : undefined
  const isBeside = ({ scope }: Member): boolean =>
    target?.kind === 'member' ? scope.source === target.member.scope.source : scope.table === table
  const rivals = target
    ? [
        ...(table?.source.columns ?? []),
        ...rules.members.filter(isBeside).map((member) => member.name),
      ]
    : [
        ...rules.root.members.map((member) => member.name),
        ...rules.uses
          .map((use) => use.target)
          .filter((each) => !isLocal(each))
          .map(nameOf),
        ...rules.members.flatMap(({ scope }) => scope.table?.rows.map(({ key }) => key) ?? []),
      ]
  return rivals.some((rival) => foldName(rival) === foldName(name))
}

function localChanges(
  rules: Rules,
  manuscript: BookText,
  target: NameTarget,
  to: string,
  inRules: InRules,
): RenameChange[] {
  const text = nameOf(target)
  const at = { ...definitionOf(target), sectionId: '' }
  const written = [
    ...(target.kind === 'column' ? [] : [{ text, at }]),
    ...usesOf(rules, target).map((use) => use.written),
  ]
  const changes = written.flatMap((each) => {
    const [line, token] = [manuscript.lineAt(each.at), manuscript.tokenOf(each)]
    return line && token ? inRules(line, token) : []
  })
  const header = target.kind === 'column' ? headerChange(manuscript, target, to) : []
  if (target.kind === 'column' && header.length === 0) return []
  return [
    ...new Map(
      [...header, ...changes].map((change) => [`${change.file}:${change.from}`, change]),
    ).values(),
  ]
}

function headerChange(
  manuscript: BookText,
  target: NameTarget & { kind: 'column' },
  insert: string,
): RenameChange[] {
  const { source, rows } = target.table
  const name = nameOf(target)
  const linesFrom = (file: string, first: number, last: number): ReturnType<BookText['linesOf']> =>
    manuscript.linesOf(file).slice(Math.max(0, first - 1), last)
  // A collection repeats a label in each entry: in bold, or at the head of a table of scores.
  const isRepeated = source.kind === 'catalogue'
  const lines = isRepeated
    ? rows
        .flatMap(({ cells }) => cells[target.column] ?? [])
        .flatMap(({ file, line }) => linesFrom(file, line - 2, line))
    : linesFrom(source.file, source.line - 2, (rows[0]?.cells[0]?.line ?? source.line) - 1)
  const edges = isRepeated
    ? [/(?:[*_]{2}|\| *)$/, /^(?::?[*_]{2}| *\|)/]
    : [/(?:^|[|>])[\s*_]*$/, /^[\s*_]*(?:[|<]|$)/]
  return lines.flatMap((line) =>
    mentionsIn(line.text, name, [])
      .filter(
        ({ from, to }) =>
          edges[0]?.test(line.text.slice(0, from)) && edges[1]?.test(line.text.slice(to)),
      )
      .map(({ from, to }) => renameChange('name', line, from, to, insert)),
  )
}

function wholeChanges(
  rules: Rules,
  manuscript: BookText,
  from: string,
  to: string,
  inRules: InRules,
): RenameChange[] {
  const folded = foldName(from)
  const longer = knownNames(rules).filter(
    (name) => foldName(name) !== folded && foldName(name).includes(folded),
  )
  const sections = new Set(
    rules.book.sections.filter(({ title }) => foldName(title) === folded).map(({ id }) => id),
  )
  const anchors = rules.book.links.filter(({ targetSectionId = '' }) =>
    sections.has(targetSectionId),
  )

  return manuscript.files.flatMap(({ path }) => {
    let fence: string | undefined
    return manuscript.linesOf(path).flatMap((line) => {
      const mark =
        /^[\s>]*(`{3,}|~{3,})/.exec(line.text)?.[1] ??
        (line.text === '---' && (line.number === 1 || fence === '---') ? '---' : undefined)
      if (mark) fence = fence === undefined ? mark : mark.startsWith(fence) ? undefined : fence
      if (mark || (fence && !line.isRules)) return []

      const tokens = rulesTokens(line)
      // A `renamed` line must keep the old name.
      const live =
        line.isRules && /^\s*renamed\b/.test(line.text)
          ? tokens.filter(
              (token, index) => token.kind === 'name' || tokens[index - 1]?.text === 'to',
            )
          : tokens
      const named = live.filter(
        (token) => ['name', 'text'].includes(token.kind) && foldName(unquoted(token)) === folded,
      )
      const isProse = (start: number): boolean =>
        line.isRules
          ? live.some(
              (token) =>
                token.kind === 'text' &&
                !named.includes(token) &&
                token.from <= line.from + start &&
                line.from + start < token.to,
            )
          : true
      const mentions = mentionsIn(line.text, from, longer)
        .filter((each) => isProse(each.from))
        .map((each) =>
          renameChange(line.isRules ? 'mention' : each.reason, line, each.from, each.to, to),
        )
      const links = anchors.some((link) => link.file === path && link.line === line.number)
        ? [...line.text.matchAll(new RegExp(`#${slug(from)}(?=(?:-\\d+)?(?:[)"' ]|$))`, 'g'))].map(
            ({ 0: text, index }) =>
              renameChange('link', line, index + 1, index + text.length, slug(to)),
          )
        : []
      return [...named.map((token) => inRules(line, token)), ...mentions, ...links]
    })
  })
}
