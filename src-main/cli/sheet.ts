import { existsSync, realpathSync } from 'node:fs'
import type { BookSource } from '@core/book/model'
import { MARKDOWN_FILE } from '@core/book/paths'
import type { Character } from '@core/character/model'
import type { Status } from '@core/character/sheet'
import { paperSchema } from '@core/host/contract'
import { UserError } from '@core/user-error'
import { isCharacterFile } from '../files/folder-listing'
import { readBook } from '../files/read-book'
import { checkWritable, replaceFile } from '../files/write-safely'
import { printHeadless } from '../runtime/print-headless'
import { loadCharacter, locateBook, namesCharacter } from './inputs'
import { EXIT, plain, print, type ExitCode } from './terminal'

interface SheetOptions {
  output: string
  book?: string
  paper: string
  blank?: boolean
}

export async function run(file: string, options: SheetOptions): Promise<ExitCode> {
  const { output, book, blank } = options
  const { data: paper } = paperSchema.safeParse(options.paper.trim().toLowerCase())
  if (!paper) {
    const sizes = paperSchema.options.join(' or ')
    throw new UserError(`There is no paper size "${options.paper}". Choose ${sizes}.`)
  }
  const input = blank && !namesCharacter(file) ? undefined : await loadCharacter(file, book)
  const location = input?.bookLocation ?? (await locateBook(book ?? file))
  const source = await readBook(location)
  await checkOutput(output, file)

  const job = { source, characterText: input?.text ?? '', paper, blank }
  const [pdf, { status, warnOfErrors }] = await printHeadless(job, () =>
    judge(source, location, blank ? undefined : input?.character),
  )
  await replaceFile(output, pdf)
  const mark = status === 'legal' ? '' : ` The character is ${status}, and the sheet says so.`
  print([plain(`Wrote ${output}.${mark}`)])
  return warnOfErrors() || status !== 'legal' ? EXIT.faulty : EXIT.fine
}

async function checkOutput(output: string, input: string): Promise<void> {
  await checkWritable(output)
  if (!existsSync(output)) return
  const target = realpathSync.native(output)
  const isInput = existsSync(input) && realpathSync.native(input) === target
  if (isInput || isCharacterFile(target) || MARKDOWN_FILE.test(target)) {
    throw new UserError(
      `${output} is a character or part of a book. Give -o a name ending in .pdf.`,
    )
  }
}

/** Loads the rules engine only now, so that Electron does not wait for it. */
async function judge(
  source: BookSource,
  location: string,
  character: Character | undefined,
): Promise<{ status: Status; warnOfErrors: () => boolean }> {
  const { compile, warnOfErrors } = await import('./compiled')
  const { deriveSheet } = await import('@core/character/derive-sheet')
  const compiled = compile(source)
  return {
    status: character ? deriveSheet(compiled.rules, character).status : 'legal',
    warnOfErrors: () => warnOfErrors(compiled, location),
  }
}
