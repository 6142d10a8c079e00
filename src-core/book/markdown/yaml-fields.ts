import type { RootContent } from 'mdast'
import { visit } from 'unist-util-visit'
import { groupBy } from '../../common/group-by'
import { withoutComments } from '../secrets/comments'
import { isGmName, isGmTitle } from '../secrets/gm-names'
import { labelOfKey } from '../section/entry/field-lines'
import { parseMarkdown } from './parse-markdown'

/** One `key: value` of a YAML map, read with the failsafe schema so that every scalar is text. */
export interface YamlField {
  key: string
  value: unknown
  line: number
}

/** Keys that make the line under a name, in the layouts of Obsidian's Fantasy Statblocks. */
const SUBTITLE_KEYS = ['size', 'type', 'subtype', 'alignment']
/** That plugin takes a bare list of six numbers for these, and shows each with its modifier. */
const UNLABELLED_SCORES = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA']
const UNHEADED = /^traits$|_(?:top|mid|bot)$/
const SCORES = { fewest: 3, most: 12 }
const NUMBER = /^[+−-]?\d+$/

/** Fields as the blocks that a writer would type for them: a subtitle, labels, scores, then parts. */
export function blocksOfFields(fields: YamlField[]): RootContent[] {
  const filled = withSlotsJoined(fields.filter(({ value }) => textOf(value) !== ''))
  const hasSubtitle = filled.some(({ key }) => key === 'size' || key === 'alignment')
  const subtitle = filled.filter(({ key }) => hasSubtitle && SUBTITLE_KEYS.includes(key))
  const others = filled.filter((field) => !subtitle.includes(field))
  const isLast = ({ key, value }: YamlField): boolean => isGmName(key) || isPartList(value)
  const pieces = [
    ...subtitle.slice(0, 1).map(({ line }) => ({ line, text: subtitleOf(subtitle) })),
    ...[...others.filter((field) => !isLast(field)), ...others.filter(isLast)].map((field) => ({
      line: field.line,
      text: markdownOf(field),
    })),
  ]
  const lines = pieces.flatMap(({ line, text }) => `${text}\n`.split('\n').map(() => line))
  const root = parseMarkdown(pieces.map(({ text }) => text).join('\n\n'))
  visit(root, (node) => {
    const start = { line: lines[(node.position?.start.line ?? 1) - 1] ?? 1, column: 1, offset: 0 }
    node.position = { start, end: start }
  })
  return root.children
}

/** Some layouts number their slots, as in `trait_01` and `trait_02`. */
function withSlotsJoined(fields: YamlField[]): YamlField[] {
  return [...groupBy(fields, ({ key }) => key.replace(/_\d\d$/, ''))].flatMap(([key, slots]) => {
    const [first] = slots
    if (!first) return []
    return slots.length > 1
      ? { ...first, key, value: slots.map(({ value }) => value) }
      : { ...first, key }
  })
}

export function textOf(value: unknown): string {
  if (typeof value === 'string') return withoutComments(value).replace(/\s+/g, ' ').trim()
  if (Array.isArray(value)) {
    const items = value.map(textOf).filter(Boolean)
    return items.join(items.some((item) => item.includes(', ')) ? '; ' : ', ')
  }
  const pairs = pairsOf(value).filter(([, inner]) => textOf(inner) !== '')
  const { name = '', desc = '', ...rest } = Object.fromEntries(pairs)
  const labelled = Object.entries(rest).map(([key, inner]) => `${labelOfKey(key)} ${textOf(inner)}`)
  return [[name, desc].map(textOf).filter(Boolean).join(': '), ...labelled]
    .filter(Boolean)
    .join(', ')
}

function markdownOf({ key, value }: YamlField): string {
  const label = labelOfKey(key).replace(/[\\*_[\]<`]/g, '\\$&')
  if (isGmName(key)) return `> [!gm] ${label}\n> ${textOf(value)}`
  if (key === 'image') return `![[${textOf(value).replace(/^!?\[\[|\]\]$/g, '')}]]`
  if (isPartList(value)) {
    const parts = value.filter((part) => textOf(part) !== '')
    // Some keys only say where parts go, and a lone part may have its key's name.
    const isHeaded =
      !UNHEADED.test(key) && !(parts.length === 1 && textOf(parts).startsWith(`${label}:`))
    return [...(isHeaded ? [`**${label}**`] : []), ...parts.map(runInOf)].join('\n\n')
  }
  const scores = scoresOf(key, value)
  if (scores.length === 0) return `**${label}** ${textOf(value)}`
  const rows = [
    scores.map(([name]) => name),
    scores.map(() => ':-:'),
    scores.map(([, text]) => text),
  ]
  return rows.map((cells) => `|${cells.join('|')}|`).join('\n')
}

function subtitleOf(fields: YamlField[]): string {
  const [size, type, subtype, alignment] = SUBTITLE_KEYS.map((wanted) =>
    textOf(fields.find(({ key }) => key === wanted)?.value),
  )
  const kind = [size, type, subtype && `(${subtype})`].filter(Boolean).join(' ')
  return `*${[kind, alignment].filter(Boolean).join(', ')}*`
}

function scoresOf(key: string, value: unknown): [string, string][] {
  const items = [value].flat()
  if (
    key === 'stats' &&
    items.length === UNLABELLED_SCORES.length &&
    items.every((item) => /^\d+$/.test(String(item)))
  ) {
    return UNLABELLED_SCORES.map((name, at) => {
      const modifier = Math.floor((Number(items[at]) - 10) / 2)
      return [name, `${String(items[at])} (${modifier < 0 ? '−' : '+'}${Math.abs(modifier)})`]
    })
  }
  const pairs = /save|skill/i.test(key) ? [] : items.flatMap(pairsOf)
  const areScores = pairs.every(([name, score]) => /^[\p{L}_ ]+$/u.test(name) && isNumber(score))
  const isTable = areScores && pairs.length >= SCORES.fewest && pairs.length <= SCORES.most
  return isTable ? pairs.map(([name, score]) => [labelOfKey(name), String(score)]) : []
}

function runInOf(part: unknown): string {
  const { name, desc, description, text, ...rest } = Object.fromEntries(pairsOf(part))
  const title = textOf(name).replace(/[.:]$/, '').replaceAll('*', '')
  const body = [desc, description, text, rest].map(textOf).filter(Boolean).join(' ')
  if (isGmTitle(title)) return `> [!gm] ${title}\n> ${body}`
  return `${title ? `***${title}.***` : '&#8203;'} ${body}`
}

/** A list of things with names and words, such as traits or attacks. */
function isPartList(value: unknown): value is unknown[] {
  const isPart = (item: unknown): boolean =>
    pairsOf(item).length > 1 && pairsOf(item).some(([key]) => key === 'name')
  return Array.isArray(value) && value.some(isPart)
}

function isNumber(value: unknown): boolean {
  return typeof value === 'string' && NUMBER.test(value)
}

function pairsOf(value: unknown): [string, unknown][] {
  return typeof value === 'object' && value && !Array.isArray(value) ? Object.entries(value) : []
}
