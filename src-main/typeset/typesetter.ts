import { readFile } from 'node:fs/promises'
import path from 'node:path'
import type { BookSource } from '@core/book/model'
import { missingLetterWarnings, unusualLetters } from '@core/publish/sheet/missing-letters'
import type { Rules } from '@core/rules/model'
import { typstSourcesOf } from '@core/publish/book/typst-sources'
import {
  MAIN_FILE,
  type BookOptions,
  type TypesetStage,
  type TypesetBook,
} from '@core/publish/book/model'
import { UserError } from '@core/common/user-error'
import { imageHome } from '../files/book-image'
import { realPathInside } from '../files/confine'
import { Typst, TypstError } from './typst'

export interface TypesetJob extends BookOptions {
  location: string
  source: BookSource
  rules: Rules
  onStage?(stage: TypesetStage): void
}

const UNSETTLED =
  'The page numbers did not settle, so a reference may be a page out. Add or remove a few words, and typeset again.'

let typst: Typst | undefined

/** Blocks its thread for seconds. Another call in the same process reuses what has not changed. */
export async function typeset(job: TypesetJob): Promise<TypesetBook> {
  typst ??= new Typst()
  const unprintable = new Set<string>()
  const { sources, isSettled, ...book } = await setPages(typst, job, unprintable)
  const warnings = [
    ...[...unprintable].map(
      (picture) =>
        `The picture "${picture}" was left out, because it cannot be read. Save it as a PNG, JPEG, GIF, WebP or SVG in the book's folder.`,
    ),
    ...missingLetterWarnings(typst.missingAmong(unusualLetters(sources))),
    ...(isSettled ? [] : [UNSETTLED]),
  ]
  return { ...book, warnings }
}

/** Frees memory. It takes a moment, so call it when nobody is waiting. */
export function trimTypstCache(): void {
  typst?.forgetOldWork()
}

/** Adds to `unprintable` each picture that it has to leave out. */
async function setPages(
  typst: Typst,
  job: TypesetJob,
  unprintable: Set<string>,
): Promise<{ sources: string[]; isSettled: boolean; pdf: Uint8Array; pages: number }> {
  const manuscript = typstSourcesOf(job.rules, job, unprintable, (source) => typst.measure(source))
  const shared = new Map<string, string | Buffer>(manuscript.styles)
  for (const [picture, name] of manuscript.pictures) {
    const bytes = await readPicture(job, picture).catch(() => undefined)
    if (bytes) shared.set(name, bytes)
  }
  try {
    job.onStage?.('laying-out')
    typst.addFiles(shared)
    const sources = manuscript.sources()
    typst.setFiles(new Map([...shared, ...sources]))
    const { document, isSettled } = typst.layOut(MAIN_FILE)
    job.onStage?.('writing')
    return {
      sources: [...sources.values()],
      isSettled,
      pdf: typst.pdf(document),
      pages: document.numOfPages,
    }
  } catch (error) {
    if (!(error instanceof TypstError)) throw error
    const broken = [...manuscript.pictures].filter(([, name]) => !typst.canPrint(name))
    if (broken.length === 0) throw new UserError(`The book could not be typeset: ${error.message}.`)
    for (const [picture] of broken) unprintable.add(picture)
    return setPages(typst, job, unprintable)
  }
}

async function readPicture(
  { location, source }: TypesetJob,
  picture: string,
): Promise<Buffer | undefined> {
  const { folder, relative } = await imageHome(location, source.bases, picture)
  const file = await realPathInside(folder, path.join(folder, relative))
  return file === undefined ? undefined : readFile(file)
}
