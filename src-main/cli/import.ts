import { existsSync } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { compileBook } from '@core/compile/compile-book'
import { compileRules } from '@core/compile/compile-rules'
import { groupBy } from '@core/common/group-by'
import type { BookSource } from '@core/book/model'
import { describeDropped } from '@core/writing/import/dropped'
import { PROPOSAL_NOUNS, type ImportDraft } from '@core/writing/import/model'
import { UserError } from '@core/common/user-error'
import { writeNewFiles } from '../files/book-folders'
import { onFile } from '../files/faults'
import { readBook } from '../files/read-book'
import { importedFiles, importedSource } from '../import/imported-files'
import { readDocumentOnThread } from '../import/read-on-thread'
import { warnOfErrors } from './book-errors'
import { locateBook } from './inputs'
import { aligned, counted, EXIT, plain, print, styled, type ExitCode } from './terminal'

export async function run(
  file: string,
  { output, rules }: { output: string; rules?: string },
): Promise<ExitCode> {
  await onFile(output, 'written', () => refuseContent(output))
  const document = await readDocumentOnThread(file)
  const imported = await importedSource(document, {}, [])
  const { source, report } =
    rules === undefined ? { source: imported, report: [] } : await withRules(imported, rules)
  await onFile(output, 'written', () => writeNewFiles(output, importedFiles(source, document)))

  const found = [
    ...proposalCounts(document.draft),
    ...(document.pictures.size ? [counted(document.pictures.size, 'picture')] : []),
  ]
  const dropped = describeDropped(document.draft.dropped ?? {}).map((line) => `  ${line}`)
  print(report, [
    `${styled('bold', document.draft.title)} is now a book in ${plain(output)}.`,
    ...(found.length ? [`Found: ${found.join(', ')}.`] : []),
    ...(dropped.length ? ['Left out:', ...dropped] : []),
  ])
  return warnOfErrors(compileRules(compileBook(source)), output) ? EXIT.faulty : EXIT.fine
}

async function refuseContent(folder: string): Promise<void> {
  if (folder.trim() === '') throw new UserError('The folder has no name. Give one after -o.')
  if (!existsSync(folder)) return
  if ((await stat(folder)).isDirectory() && (await readdir(folder)).length === 0) return
  throw new UserError(
    `${folder} has content already, and is left alone. Name a new or empty folder.`,
  )
}

async function withRules(
  imported: BookSource,
  typed: string,
): Promise<{ source: BookSource; report: string[] }> {
  const { borrowRules, planBorrowing } = await import('@core/writing/borrow/borrow-rules')
  const lent = await readBook(await locateBook(typed))
  const { parcels, sections, mapping } = planBorrowing(imported, lent)
  const places = parcels.map(({ id, title }) => [
    title,
    sections.find((section) => section.id === mapping[id])?.title ?? '(appendix)',
  ])
  const [header = '', ...rows] = aligned([['The rules of', 'went under'], ...places])
  return { source: borrowRules(imported, lent, mapping), report: [styled('dim', header), ...rows] }
}

function proposalCounts({ blocks }: ImportDraft): string[] {
  const kinds = blocks.flatMap(({ proposal }) => proposal?.kind ?? [])
  return [...groupBy(kinds, (kind) => kind)].map(([kind, { length }]) =>
    counted(length, PROPOSAL_NOUNS[kind].toLowerCase()),
  )
}
