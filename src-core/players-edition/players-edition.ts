import { createBookCompiler, STRIDE_OF_ONE_PASS } from '../compile/compile-book'
import type { Book, BookSource } from '../book/model'
import { eachElement } from '../book/section/tree'
import { diagnostic, type Diagnostic } from '../common/diagnostic'
import { blocksOf } from '../book/content'
import { basePath } from '../book/layers'
import { once } from '../common/once'
import { compileRules } from '../compile/compile-rules'
import type { Rules } from '../rules/model'
import { UserError } from '../common/user-error'
import { amendedSecrets } from './amended-secrets'
import { unlinkSecrets } from './lost-links'
import type { EditionRules } from './open-characters'
import { openPagesOf, type OpenPages } from './open-pages'
import { pinQuotedValues } from './quoted-values'
import { rewritePlaces } from './rewrite-places'
import { cutSecretRenames } from './secret-renames'

type Compile = (source: BookSource) => Book

/** A book for one audience. Everything that is exported is made from one of these. */
export interface AudienceEdition extends EditionRules {
  /** Its lines have the numbers that they have in the whole book. */
  source: BookSource
  /** How many callouts, comments and pages it lacks. */
  keptBack: number
  /** Whether any of them is a draft or is marked for the GM. */
  hasGmMatter: boolean
  /** Why it may not be sent. */
  stops: Diagnostic[]
}

type OpenText = Omit<AudienceEdition, keyof EditionRules> & { secretPages: string[] }

/** The edition for an export. Throws a `UserError` rather than let a secret through. */
export function editionToExport(
  source: BookSource,
  { withGm }: { withGm?: boolean },
  compile: Compile = createBookCompiler(STRIDE_OF_ONE_PASS),
): AudienceEdition {
  if (withGm) {
    const rules = compileRules(compile(source))
    return { source, rules, whole: () => rules, keptBack: 0, hasGmMatter: false, stops: [] }
  }
  return refuseIfStopped(playersEditionOf(source, compile))
}

export function refuseIfStopped(edition: AudienceEdition): AudienceEdition {
  const [first, ...others] = edition.stops
  if (!first) return edition
  const more = others.length > 0 ? ` Checking the book lists ${others.length} more.` : ''
  throw new UserError(
    `Nothing was made for players. ${first.file}:${first.line}: ${first.message}${more}`,
  )
}

/** The book with its secrets taken out of the text, before anything is read from it. */
export function playersEditionOf(
  full: BookSource,
  compile: Compile,
  knownWhole?: Rules,
): AudienceEdition {
  return compileEdition(openTextOf(full), compile, () => knownWhole ?? compileRules(compile(full)))
}

/** What an export would keep back or be stopped by. It compiles nothing if the GM has no secrets. */
export function reviewSecrets(
  full: BookSource,
  compile: Compile,
  whole: Rules,
): Pick<AudienceEdition, 'keptBack' | 'stops'> {
  const open = openTextOf(full)
  const { keptBack, stops } = open.hasGmMatter ? compileEdition(open, compile, () => whole) : open
  return { keptBack, stops }
}

function openTextOf(full: BookSource): OpenText {
  const own = openPagesOf(full)
  const bases = full.bases?.map(openPagesOf)
  const books = [own, ...(bases ?? [])]
  return {
    source: { ...own.source, ...(bases && { bases: bases.map(({ source }) => source) }) },
    keptBack: books.reduce((sum, { passages }) => sum + passages, 0),
    hasGmMatter: books.some(({ hasGmMatter }) => hasGmMatter),
    secretPages: books.flatMap(({ secretPages }) => secretPages),
    stops: [...own.doubts, ...(bases ?? []).flatMap(doubtsOfBase), ...nothingOpen(full, own)],
  }
}

function compileEdition(
  { secretPages, ...open }: OpenText,
  compile: Compile,
  compileWhole: () => Rules,
): AudienceEdition {
  let { source, stops } = open
  let rules = compileRules(compile(source))
  // The whole book has no comments either, so it differs only by what is the GM's.
  const whole = open.hasGmMatter ? once(compileWhole) : (): Rules => rules
  if (open.hasGmMatter) {
    const rewrites = [
      ...unlinkSecrets(rules.book, () => whole().book, secretPages),
      ...pinQuotedValues(rules, whole),
      ...cutSecretRenames(rules, whole),
    ]
    source = rewritePlaces(source, rewrites)
    if (rewrites.length > 0) rules = compileRules(compile(source))
  }
  if (stops.length === 0) {
    const amended = amendedSecrets(rules.book, () => whole().book)
    stops = [...secretsNeeded(rules, whole), ...amended, ...calloutsLeft(rules.book)]
  }
  return { ...open, source, rules, whole, stops }
}

function doubtsOfBase({ source, doubts }: OpenPages<BookSource & { id: string }>): Diagnostic[] {
  return doubts.map((doubt) => ({ ...doubt, file: basePath(source.id, doubt.file) }))
}

function nothingOpen({ files: [first] }: BookSource, own: OpenPages<BookSource>): Diagnostic[] {
  if (!first || own.source.files.length > 0) return []
  const message =
    'The whole book is marked as a draft or as the GM’s. Take that setting out of its front matter, or include the notes for the GM.'
  return [
    diagnostic('warning', 'unclear-secret', message, { file: first.path, line: 1, column: 1 }),
  ]
}

/** What goes wrong only once the secrets are out. */
function secretsNeeded(open: Rules, whole: () => Rules): Diagnostic[] {
  const faultsOf = ({ book, diagnostics }: Rules): Diagnostic[] => [
    ...book.diagnostics.filter(({ code }) => code === 'missing-image'),
    ...diagnostics.filter(({ severity }) => severity === 'error' || book.rulesBlocks.length === 0),
  ]
  const faults = faultsOf(open)
  if (faults.length === 0) return []
  const keyOf = ({ file, line, code }: Diagnostic): string => `${file}:${line}:${code}`
  const known = new Set([...whole().book.diagnostics, ...whole().diagnostics].map(keyOf))
  return faults
    .filter((fault) => !known.has(keyOf(fault)))
    .map((fault) => {
      const [cause] = fault.message.split(/(?<=\.) (?=\p{Lu})/u)
      const message = `This is open to players, but needs something that is kept from them. In their edition: ${cause} Move that out of its secret, or move this into one.`
      return diagnostic('warning', 'secret-needed', message, fault)
    })
}

/** A second opinion, from the parser. */
function calloutsLeft({ sections }: Book): Diagnostic[] {
  const left: Diagnostic[] = []
  const message =
    'It is not clear where this callout for the GM ends. Write it as a quote whose first line is "> [!gm]".'
  for (const section of sections) {
    eachElement(
      blocksOf(section),
      ({ properties: { dataCallout, dataForGm, dataLine = 0, dataFile } }) => {
        if (dataCallout !== 'gm' && dataForGm === undefined) return
        const file = String(dataFile ?? section.file)
        const at = { file, line: section.line + Number(dataLine), column: 1 }
        left.push(diagnostic('warning', 'unclear-secret', message, at))
      },
    )
  }
  return left
}
