import type { BookSource } from '@core/book/model'
import type { Character } from '@core/character/model'
import type { Status } from '@core/character/sheet'
import { paperSchema } from '@core/host/contract'
import { readBook } from '../files/read-book'
import { replaceFile } from '../files/write-safely'
import { printHeadless } from '../runtime/print-headless'
import { loadCharacter, locateBook, namesCharacter } from './inputs'
import { checkPdfOutput, paperNamed } from './pdf-options'
import { EXIT, plain, print, type ExitCode } from './terminal'

interface SheetOptions {
  output: string
  book?: string
  paper: string
  blank?: boolean
}

export async function run(file: string, options: SheetOptions): Promise<ExitCode> {
  const { output, book, blank } = options
  const paper = paperNamed(options.paper, paperSchema.options)
  const input = blank && !namesCharacter(file) ? undefined : await loadCharacter(file, book)
  const location = input?.bookLocation ?? (await locateBook(book ?? file))
  const source = await readBook(location)
  await checkPdfOutput(output, file)

  const job = { source, characterText: input?.text ?? '', paper, blank }
  const [pdf, { status, warnOfErrors }] = await printHeadless(job, () =>
    judge(source, location, blank ? undefined : input?.character),
  )
  await replaceFile(output, pdf)
  const mark = status === 'legal' ? '' : ` The character is ${status}, and the sheet says so.`
  print([plain(`Wrote ${output}.${mark}`)])
  return warnOfErrors() || status !== 'legal' ? EXIT.faulty : EXIT.fine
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
