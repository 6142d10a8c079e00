import { mkdir, readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { Locator, Page, ViewportSize } from 'playwright-core'
import { bundledBooksFolder, manualFolder } from '@main/files/installation'

/** What one picture of the manual shows. */
export interface Scene {
  /** Gives the book to open, which it may first write in `scratch`. */
  book: (scratch: string) => string | Promise<string>
  window: ViewportSize
  /** Drives the app until everything in the picture is on show. */
  arrange: (page: Page) => Promise<void>
  /** A selector for the one element to keep, in place of the whole window. */
  crop?: string
}

const oni = (): string => path.join(bundledBooksFolder, 'oni')

/** Each by the name of its file in the manual's `pictures` folder. */
export const SCENES: Record<string, Scene> = {
  builder: {
    book: oni,
    window: { width: 1240, height: 700 },
    async arrange(page) {
      await openExample(page)
      const steps = page.getByRole('navigation', { name: 'Steps' })
      await steps.getByRole('button', { name: 'Attributes' }).click()
      await page.getByRole('slider').first().waitFor()
    },
  },
  sheet: {
    book: oni,
    window: { width: 1000, height: 720 },
    async arrange(page) {
      await openExample(page)
      await button(page, 'Print').click()
      await showPdfPages(page, [1, 2])
    },
  },
  search: {
    book: oni,
    window: { width: 900, height: 560 },
    crop: 'dialog[open]',
    async arrange(page) {
      await page
        .getByRole('button', { name: /^Search/ })
        .first()
        .click()
      await page.getByRole('dialog').getByRole('combobox').fill('cold iron')
      await page
        .getByRole('option', { name: /cold iron/i })
        .first()
        .waitFor()
    },
  },
  play: {
    book: oni,
    window: { width: 1100, height: 600 },
    async arrange(page) {
      await button(page, 'Play').click()
      await page.getByRole('textbox', { name: 'Party name' }).fill('Friday night')
      await button(page, 'Start a party').click()
      for (const name of ['Masalius', 'Tuppence']) {
        await button(page, 'Add').click()
        await page.getByRole('group', { name: 'Examples' }).getByRole('button', { name }).click()
        await page.getByRole('region', { name }).waitFor()
      }
      await button(page, 'Act').click()
      await button(page, 'Roll dice').click()
      const panel = page.getByRole('region', { name: 'Action', exact: true })
      for (const answer of ['7', '3']) {
        await panel.getByRole('spinbutton').fill(answer)
        await button(page, 'Next').click()
      }
      await page.getByRole('textbox', { name: 'Your own dice' }).waitFor()
    },
  },
  editor: {
    book: writeTutorialBook,
    window: { width: 1300, height: 680 },
    async arrange(page) {
      await button(page, 'Write').click()
      await page
        .getByRole('article', { name: 'Preview of the text' })
        .getByRole('table')
        .first()
        .waitFor()
    },
  },
  book: {
    book: oni,
    window: { width: 1100, height: 660 },
    async arrange(page) {
      await button(page, 'Print').click()
      await page.getByText('Book', { exact: true }).click()
      await showPdfPages(page, [7, 8])
    },
  },
}

function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true }).first()
}

async function openExample(page: Page): Promise<void> {
  await button(page, 'Library').click()
  await page.getByRole('button', { name: 'Masalius' }).first().click()
  await page.getByRole('navigation', { name: 'Steps' }).waitFor()
}

async function showPdfPages(page: Page, numbers: number[]): Promise<void> {
  for (const number of numbers) {
    const paper = page.getByRole('region', { name: `Page ${number}`, exact: true })
    await paper.waitFor({ timeout: 120_000 })
    await paper.evaluate((element) => element.scrollIntoView())
    await paper.locator('canvas').waitFor()
  }
}

/** Made from the tutorial's own steps, so that its picture shows what the reader has typed. */
async function writeTutorialBook(scratch: string): Promise<string> {
  const tutorial = await readFile(path.join(manualFolder, 'writers/tutorial.md'), 'utf8')
  const steps = [...tutorial.matchAll(/^````markdown\n(.*?)^````$/gms)].map(([, step = '']) => step)
  const book = path.join(scratch, 'Lantern Keepers')
  await mkdir(book)
  await writeFile(path.join(book, 'book.md'), steps.join('\n'))
  return book
}
