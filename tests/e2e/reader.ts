import { readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'

export const repeated = (count, make) =>
  Array.from({ length: count }, (_, n) => make(n + 1)).join('\n\n')

/** Sections of uneven length, so that no guess at their heights is right. */
export const voyages = (count) =>
  repeated(count, (n) => `# Voyage ${n}\n\n${'The tide turns again. '.repeat(5 + ((n * 37) % 90))}`)

/** Opens a book of these files in Read, and waits until all of it is there. */
export async function read(files) {
  const book = temporaryFolder(files)
  const app = await launchApp({ book })
  await app.resize(1024, 700)
  const text = app.page.getByRole('article', { name: "The book's text" })
  await text.waitFor()
  const contents = app.page.getByRole('tree', { name: 'Contents' })
  await contents.waitFor()
  return {
    app,
    book,
    text,
    contents,
    page: app.page,
    heading: (name) => text.getByRole('heading', { name, exact: true }),
    current: () => contents.getByRole('treeitem', { selected: true }).innerText(),
    /** Pixels from the top of the view. */
    topOf: async (locator) =>
      Math.round((await locator.boundingBox()).y - (await text.boundingBox()).y),
    rewrite(file, from, to) {
      const target = path.join(book, file)
      writeFileSync(target, readFileSync(target, 'utf8').replace(from, to))
    },
  }
}
