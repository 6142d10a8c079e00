import { tablesForRules } from '../book/borrowed'
import type { Book, Section } from '../book/model'
import { createPassCache } from '../common/pass-cache'
import { blankEvaluation, blankOdds } from '../engine/blank-evaluation'
import type { Diagnostic, Position } from '../common/diagnostic'
import { buildOrder, sectionsToBuild } from '../house-rules/build-order'
import { layStatements } from '../house-rules/lay-statements'
import { foldName } from '../common/names'
import { checkMembers } from '../rules/check/check-members'
import { questionSplitNumbers } from '../rules/check/written-numbers'
import { declareBlocks } from '../rules/declare/declare-blocks'
import { declareLaterLines } from '../rules/declare/later-lines'
import { memberBase } from '../rules/declare/members'
import { valueFormulas } from '../rules/formula'
import { type Member, type Rules, report } from '../rules/model'
import { isInBuilder } from '../rules/play-state'
import { checkQuotes, declareProseValues, parseProseValues } from '../rules/prose-values'
import { StepBudget } from '../rules/step-budget'
import { Unknown } from '../rules/values/value'
import { Scope } from '../rules/scope'
import { type Expression, type Statement, partsOf } from '../syntax/ast'
import { type ParsedBlock, parseBlock } from '../syntax/parse-block'
import { conventionsOf } from '../rules/tables/number-style'
import { TableIndex } from '../rules/tables/table-index'
import { checkPlay, declarePlay } from '../rules/actions/declare-play'

/** A `compileRules` for a book that is being edited: it parses only the blocks that changed or moved. */
export function createRulesCompiler(): (book: Book) => Rules {
  const startPass = createPassCache<ParsedBlock>()
  return (book) => {
    const cached = startPass()
    // Laying house rules over a base rearranges the parsed lines, so those cannot be used again.
    if (book.layers) return compileRules(book)
    const blocks = book.rulesBlocks.map((block) =>
      cached(JSON.stringify(block), () => parseBlock(block)),
    )
    return compileRules(book, blocks)
  }
}

/** Parses, declares and checks a book's rules. A mistake spoils only what depends on it. */
export function compileRules(book: Book, blocks = book.rulesBlocks.map(parseBlock)): Rules {
  const written = blocks.flatMap((block) => block.statements)
  const lost = blocks.flatMap((block) => block.lost)
  const rules = emptyRules(book, namesIn(written))
  for (const line of lost) {
    rules.lost.push(line)
    report(rules, line.fault)
  }

  const laid = layStatements(book, written, parseProseValues(rules, book))
  const { statements, values } = laid
  rules.changes = [...(book.layers?.changes ?? []), ...laid.changes]
  rules.diagnostics.push(...laid.diagnostics)
  const later = declareBlocks(rules, statements, declareProseValues(rules, values, statements))
  declarePlay(rules, later)
  const showing = declareLaterLines(rules, later)
  const inBookOrder = bookOrder(book)
  const inBuildOrder = buildOrder(book, laid.places)
  rules.members.sort((a, b) => inBuildOrder(a.at, b.at))
  checkMembers(rules)
  checkPlay(rules)
  checkQuotes(rules, values)
  questionSplitNumbers(rules, [...statements, ...values.map(({ expression }) => expression)])
  reportFixedFaults(rules)

  const asking = new Set(rules.members.filter(asksPlayer).map(({ at }) => at.sectionId))
  rules.buildsCharacters = asking.size > 0
  rules.steps = stepsAmong(sectionsToBuild(book), asking, showing)
  if (blocks.length === 0) rules.diagnostics = quoteWarnings(rules)
  rules.diagnostics.sort(inBookOrder)
  return rules
}

function emptyRules(book: Book, mentioned: Set<string>): Rules {
  const root = new Scope()
  const start = { file: book.sections[0]?.file ?? '', line: 1, column: 1, sectionId: '' }
  return {
    effort: new StepBudget(),
    book,
    root,
    tables: new TableIndex(book, tablesForRules(book), mentioned, conventionsOf(book)),
    members: [],
    nothing: { ...memberBase('Free', root, start), kind: 'budget', mode: 'free' },
    layout: [],
    steps: [],
    pools: [],
    procedures: [],
    quickForms: [],
    examples: [],
    renames: [],
    changes: [],
    lost: [],
    quotes: new Map(),
    odds: new Map(),
    uses: [],
    diagnostics: [],
    buildsCharacters: false,
  }
}

/** A heading that only shows values is a step when it stands beside one that asks for something. */
function stepsAmong(sections: Section[], asking: Set<string>, showing: Set<string>): string[] {
  const parents = new Set(sections.filter(({ id }) => asking.has(id)).map((each) => each.parentId))
  return sections
    .filter(({ id, parentId }) => asking.has(id) || (showing.has(id) && parents.has(parentId)))
    .map(({ id }) => id)
}

function asksPlayer(member: Member): boolean {
  const isUnpaid = member.kind === 'trait' && member.payments.length === 0
  return isInBuilder(member) && member.kind !== 'let' && member.kind !== 'track' && !isUnpaid
}

/** What is the same for every character can be worked out now, and its faults reported. */
function reportFixedFaults(rules: Rules): void {
  const evaluation = blankEvaluation(rules)
  const values = [
    ...rules.members
      .filter((member) => valueFormulas(member).every(({ reads }) => !reads.character))
      .flatMap((member) => evaluation.placesOf(member.scope).map((place) => place.read(member))),
    ...[...rules.odds.values()].map((request) => blankOdds(rules, request)),
    ...[...rules.quotes.values()]
      .filter(({ reads }) => !reads.character)
      .map((formula) => evaluation.root.evaluate(formula)),
  ]
  for (const value of values)
    if (value instanceof Unknown && value.fault) report(rules, value.fault)
}

/** In a book with no rules, `Damage = d6 + STR` is just code, and a quote may be too. */
function quoteWarnings({ book, diagnostics }: Rules): Diagnostic[] {
  const quotes = book.values.filter(({ name }) => name === undefined)
  return diagnostics
    .filter((found) => quotes.some(({ file, line }) => file === found.file && line === found.line))
    .map((found) => ({ ...found, severity: 'warning' }))
}

function bookOrder(book: Book): (a: Position, b: Position) => number {
  const files = new Map(book.sections.map(({ file }, index) => [file, index]))
  return (a, b) =>
    (files.get(a.file) ?? 0) - (files.get(b.file) ?? 0) || a.line - b.line || a.column - b.column
}

function namesIn(statements: Statement[], names = new Set<string>()): Set<string> {
  const visit = (expression: Expression): void => {
    if (expression.kind === 'name') names.add(foldName(expression.text))
    partsOf(expression).forEach(visit)
  }
  for (const { verb, subjects, clauses, children } of statements) {
    const declares = verb !== 'for each of' && verb !== 'show'
    ;[...(declares ? [] : subjects), ...Object.values(clauses)].forEach(visit)
    namesIn(children, names)
  }
  return names
}
