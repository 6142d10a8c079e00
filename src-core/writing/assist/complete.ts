import { Descriptions } from '../../character/fields/descriptions'
import { uniqueBy } from '../../common/group-by'
import { foldName } from '../../common/names'
import { checkFormula } from '../../rules/check/check-formula'
import { columnNames } from '../../rules/check/columns'
import { scopeOf } from '../../rules/check/node'
import { Formula } from '../../rules/formula'
import { attempt } from '../../syntax/mistake'
import type { Rules } from '../../rules/model'
import { FUNCTIONS } from '../../rules/values/functions'
import type { Scope } from '../../rules/scope'
import { LEADING_NAME, asRulesName } from '../../syntax/name-pattern'
import { enclosingLines } from '../../syntax/parse-block'
import { parseFormula } from '../../syntax/parse-expression'
import { STATEMENTS, VERBS, definitionOfLine } from '../../syntax/statements'
import { Interest } from '../../rules/tables/table-index'
import { type RulesToken, tokensIn } from '../../syntax/line-tokens'

export interface Suggestion {
  /** What to type. */
  label: string
  kind: 'keyword' | 'function' | 'value' | 'table' | 'row' | 'column'
  detail?: string
  description?: string
}

/** `above` are the block's earlier lines, and `before` is this line up to the cursor. `from` counts in `before`. */
export function suggestionsAt(
  rules: Rules,
  above: string[],
  before: string,
  isFormula = false,
): { from: number; suggestions: Suggestion[] } | undefined {
  const tokens = tokensIn(before)
  const last = tokens.at(-1)
  if (last?.kind === 'comment' || (last?.kind === 'text' && !/.["”{]$/.test(last.text)))
    return undefined
  const isTyping =
    last &&
    ['name', 'word'].includes(last.kind) &&
    (last.to === before.length || last.kind === 'name')
  const from = isTyping ? last.from : before.length
  const earlier = isTyping ? tokens.slice(0, -1) : tokens
  if (earlier.length === 0 && !isFormula) {
    return {
      from,
      suggestions: VERBS.map((label) => ({
        label,
        kind: 'keyword',
        detail: STATEMENTS[label].sample,
      })),
    }
  }

  // A name that is being declared is new.
  if (!isFormula && earlier.length === 1 && definitionOfLine(before)?.declares) return undefined

  const blocks = enclosingLines(above, before)
  const scope = blocks.reduceRight(
    (outer, line) => rowsOpenedBy(rules, outer, line) ?? outer,
    rules.root,
  )
  const named = (kind: Suggestion['kind'], names: string[], detail?: string): Suggestion[] =>
    names.flatMap((name) => {
      const label =
        asRulesName(name) ??
        (earlier.at(-1)?.text === '.' || earlier.at(-1)?.text === '['
          ? JSON.stringify(name)
          : undefined)
      return label ? { label, kind, detail, description: Descriptions.of(rules).ofName(name) } : []
    })
  const rowsOf = ({ table }: Scope): Suggestion[] =>
    named('row', table?.numbered ? [] : (table?.rows.map(({ key }) => key) ?? []), table?.name)
  const opener = earlier.at(-1)?.text
  const subject = opener === '.' || opener === '[' ? chainBefore(before, earlier) : undefined
  const known = subject === undefined ? undefined : scopeOfText(rules, scope, subject)
  const everyScope = [...new Set(rules.members.map((member) => member.scope))]

  const suggestions = (): Suggestion[] => {
    if (opener === '.') {
      const ladder = subject === undefined ? undefined : rules.tables.ladderOf(subject)
      const scopes = known ? [known] : ladder ? [] : everyScope
      return [
        ...named('column', ladder?.source.columns.slice(1) ?? [], ladder?.name),
        ...scopes.flatMap((each) => named('column', columnNames(each), each.name)),
      ]
    }
    const tables = rules.tables.names().flatMap((name) => rules.tables.named(name) ?? [])
    const lists = rules.members.filter(({ kind }) => kind === 'list').map(({ name }) => name)
    const sources = [
      ...named(
        'table',
        tables
          .filter(({ source }) => source.kind !== 'terms' || source.captioned)
          .map(({ name }) => name),
        'table',
      ),
      ...named('table', lists, 'list'),
    ]
    if (/^\s*for each of\s*$/.test(before.slice(0, from))) return sources
    const used = tables.filter(
      (table) => rules.tables.interestIn(table) >= Interest.named || table.source.captioned,
    )
    const filtered = /(\p{Lu}[\p{L}\p{N} '’-]*?) where\b/u.exec(before)?.[1]
    const inHand =
      filtered === undefined
        ? undefined
        : scopeOfText(rules, scope, filtered.replace(/^.*\b(?:from|in|is|and|or) /, ''))
    return [
      ...(known ? rowsOf(known) : []),
      ...named(
        'value',
        [...above, before].flatMap((line) =>
          blocks.length > 0 && /^\s+(?:ask|roll|let|score) /.test(line)
            ? (LEADING_NAME.exec(line.replace(/^\s*\S+\s+/, ''))?.[0] ?? [])
            : [],
        ),
      ),
      ...[...(inHand ? [inHand] : []), ...scope.withParents()].flatMap((each) =>
        named(each.parent ? 'column' : 'value', columnNames(each), each.name),
      ),
      ...sources,
      ...named(
        'function',
        [...rules.pools, ...rules.procedures].map(({ name }) => name),
      ),
      ...used.flatMap((table) => rowsOf(rules.root.nearestTable(table))),
      ...[...FUNCTIONS.values()].map(({ name, sample }): Suggestion => ({
        label: name,
        kind: 'function',
        detail: sample,
      })),
      ...OTHER_WORDS.map((label): Suggestion => ({ label, kind: 'keyword' })),
    ]
  }
  return { from, suggestions: uniqueBy(suggestions(), ({ label }) => foldName(label)) }
}

const OTHER_WORDS =
  'spent,paid,chance,this,start,dot,yes,no,none,characters,starting at,up to,costing,when,where,except,default,from,then,else'.split(
    ',',
  )

function rowsOpenedBy(rules: Rules, outer: Scope, line: string): Scope | undefined {
  const name = LEADING_NAME.exec(/^\s*(?:for each of|list)\s+(.*)/.exec(line)?.[1] ?? '')?.[0]
  if (name === undefined) return undefined
  const list = outer.withParents().flatMap((scope) => scope.member(name) ?? [])[0]
  const source = list?.kind === 'list' ? list : rules.tables.named(name)
  return source && outer.nearest(source)
}

/** The names, dots and brackets that lead up to the last token. */
function chainBefore(line: string, tokens: RulesToken[]): string | undefined {
  const end = tokens.at(-1)?.from
  let [start, depth] = [end, 0]
  for (const { kind, text, from } of tokens.slice(0, -1).toReversed()) {
    depth += Number(text === ']') - Number(text === '[')
    if (depth < 0 || (depth === 0 && kind !== 'name' && !['.', '[', 'this'].includes(text))) break
    start = from
  }
  return start === end ? undefined : line.slice(start, end)
}

function scopeOfText(rules: Rules, scope: Scope, text: string): Scope | undefined {
  return attempt(
    () => {
      const formula = new Formula(parseFormula({ text, at: rules.nothing.at, margin: 1 }), {
        scope,
        wanted: 'any',
        label: text,
      })
      checkFormula({ ...rules, diagnostics: [], uses: [] }, formula)
      return scopeOf(formula.type)
    },
    () => undefined,
  )
}
