import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { launchApp } from '../e2e/app'
import { Builder } from '../e2e/builder'
import { rulewright } from '../e2e/command'
import { Importer } from '../e2e/importer'
import { draftOf, importedBook, lostWords, rejectAll, sourceFrom } from '../import/imports'
import { temporaryFolder } from '../temporary-folder'

const SOURCES = path.resolve('../shared/sources')
const files = readdirSync(SOURCES)
  .sort()
  .map((name) => path.join(SOURCES, name))
const [ONI] = files
const textOf = (file) => readFileSync(file, 'utf8')
const wrapped = (text) => text.replace(/(?=.{73})(.{1,72}) /g, '$1\r\n')

describe.each(files)('%s', (file) => {
  it('loses no word, as typed, hard-wrapped or with every proposal rejected', async () => {
    for (const text of [textOf(file), wrapped(textOf(file))]) {
      const draft = await draftOf(text)
      for (const decisions of [{}, rejectAll(draft)]) {
        const book = compileBook(sourceFrom(draft, decisions))
        expect([...lostWords(text, book), ...book.diagnostics]).toEqual([])
      }
    }
  })

  it('keeps its fiction and comments as prose', async () => {
    const { sections } = await importedBook(textOf(file))
    const talk = sections.filter(({ title }) => /Fiction|Comments/.test(title))
    const typed = textOf(file).match(/^(?:.*Fiction|Comments)$/gm) ?? []
    expect(talk.map(({ title }) => title)).toEqual(typed)
    const tags = talk.flatMap(({ content }) =>
      content.children.flatMap(({ tagName }) => tagName ?? []),
    )
    expect(tags.filter((tag) => tag !== 'p')).toEqual([])
  })
})

describe('the Oni source', () => {
  it('has its tables listed', async () => {
    const folder = temporaryFolder()
    await rulewright(folder, 'import', ONI, '-o', 'oni')
    const tables = JSON.parse((await rulewright(folder, 'tables', './oni', '--json')).stdout)
    const rowsOf = (wanted) => tables.find(({ name }) => name === wanted).rows
    expect(rowsOf('Noble Oni types')).toHaveLength(12)
    expect(rowsOf('Noble Oni types')[7].slice(0, 3)).toEqual([
      'Romantic Knight',
      'Lover',
      'Destroyer',
    ])
    expect(
      rowsOf('Spend Bonus Points')
        .map(([, cost]) => cost)
        .join(''),
    ).toBe('421123275')
    for (const ladder of ['Dream Harvesting', 'Servants']) {
      expect(
        rowsOf(ladder)
          .map(([rating]) => rating)
          .join(''),
      ).toBe('012345')
    }
  })

  it('makes a clean book with our rules, in which Masalius is legal and has his values', async () => {
    const folder = temporaryFolder()
    expect((await rulewright(folder, 'import', ONI, '-o', 'hers', '--rules', 'oni')).code).toBe(0)
    const checked = JSON.parse((await rulewright(folder, 'check', 'hers', '--json')).stdout)
    expect(checked.diagnostics).toEqual([])
    expect(checked.examples).toEqual(
      JSON.parse((await rulewright(folder, 'check', 'oni', '--json')).stdout).examples,
    )
    const masalius = path.resolve('rules-data/oni/characters/masalius.character')
    const sheetIn = async (book) =>
      JSON.parse((await rulewright(folder, 'character', masalius, '--book', book, '--json')).stdout)
    const { status, values } = await sheetIn('hers')
    expect(status).toBe('legal')
    expect(values).toEqual((await sheetIn('oni')).values)
  })

  it('is quoted by the builder, where a problem opens its passage', async () => {
    const app = await launchApp()
    const [importer, builder] = [new Importer(app), new Builder(app)]
    await importer.review(ONI)
    await importer.createBook()
    await app.page.getByRole('button', { name: 'Use the rules of…' }).click()
    await importer.dialog.getByRole('combobox').selectOption({ label: 'Oni of Oniboshi' })
    await importer.attach()
    await importer.openExample('Masalius')
    await builder.expectStatus('Legal')

    const lines = textOf(ONI).split(/\r?\n/)
    const passageUnder = (heading) => builder.passage.getByText(lines[lines.indexOf(heading) + 2])
    for (const step of ['Creating a Protagonist Form', '3. Develop Your Virtues']) {
      await builder.goTo(step)
      await passageUnder(step).waitFor()
    }
    await builder.goTo('2. Develop your Abilities')
    await builder.typeDots({ Archery: 2 })
    await builder.goTo('Review')
    await app.page
      .locator('.problem-list')
      .getByRole('button', { name: /Ability pips/ })
      .click()
    await expect.poll(() => passageUnder('2. Develop your Abilities').isVisible()).toBe(true)
  })
})
