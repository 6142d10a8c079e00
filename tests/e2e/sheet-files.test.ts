import { readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { PDFDocument } from '@cantoo/pdf-lib'
import { describe, expect, it } from 'vitest'
import { formatCharacter, parseCharacter } from '@core/character/file-format'
import { PARTY_FILE } from '@core/party/roster'
import { formatVersioned } from '@core/party/versioned'
import { editFile, typing } from '../sheet/edit-pdf'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { rulewright } from './command'
import { expectInsideMargins, readExtras, readPdf } from './pdf'

const fileOf = (book, name) => path.resolve('rules-data', book, 'characters', `${name}.character`)
const MASALIUS = fileOf('oni', 'masalius')
const masalius = () => parseCharacter(readFileSync(MASALIUS, 'utf8'), 'masalius')
const DOT =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='

/** Each subject is a word of the command, or a character to save first. */
async function sheet(subject, ...words) {
  const isWord = typeof subject === 'string'
  const folder = temporaryFolder(isWord ? {} : { 'her.character': formatCharacter(subject) })
  const { stderr } = await rulewright(
    folder,
    'sheet',
    isWord ? subject : 'her.character',
    ...words,
    '-o',
    'out.pdf',
  )
  // Whether there is a font for 鬼 depends on the machine.
  expect(stderr.replace(/^No font on this computer has 鬼 \(U\+9B3C\)\. .*\n/, '')).toBe('')
  const file = path.join(folder, 'out.pdf')
  return { file, folder, ...(await readPdf(file)), ...(await readExtras(file)) }
}

describe('a sheet’s PDF', () => {
  it('carries the character, and keeps its tags and outline', async () => {
    const character = { ...masalius(), name: 'Zoë (鬼)', portrait: `data:image/png;base64,${DOT}` }
    const pdf = await sheet(character)
    expect(pdf.attachments).toEqual([
      { name: 'Zoë 鬼.character', text: formatCharacter(character) },
    ])
    expect(pdf.outline).toContain('"title":"Abilities"')
    expect(pdf.tags).toContain('"alt":"Portrait"')
    expect(pdf.fields).toEqual([])
    const { stdout, code } = await rulewright(pdf.folder, 'character', 'out.pdf')
    expect([code, stdout.split('\n')[0]]).toEqual([0, 'Zoë (鬼) (Oni of Oniboshi) is legal.'])
  })

  it('has named, labelled fields in reading order when it is fillable', async () => {
    const name = 'Zoë Ångström 鬼 Ольга'
    const { fields, tags, outline, attachments, pages } = await sheet(
      { ...masalius(), name },
      '--fillable',
    )
    const names = fields.map(({ fieldName }) => fieldName)
    expect(new Set(names).size).toBe(names.length)
    expect(fields.filter((field) => !field.alternativeText || field.subtype !== 'Widget')).toEqual(
      [],
    )
    expect(fields[0]).toMatchObject({ fieldName: 'Name', fieldValue: name, page: 1 })
    const dots = (trait) => fields.filter(({ fieldName }) => fieldName.includes(`${trait} `))
    expect(dots('Charisma').map(({ fieldValue }) => fieldValue)).toEqual(Array(7).fill('Yes'))
    expect(dots('Wits').filter(({ fieldValue }) => fieldValue === 'Yes')).toHaveLength(2)

    const order = [
      'Rank',
      'Goal',
      'Strength 1',
      'Stamina 1',
      'Charisma 1',
      'Melee 1',
      'Charms 1, Name',
      'Notes',
    ]
    const places = order.map((end) => names.findIndex((each) => each.endsWith(end)))
    expect(places).toEqual(places.filter((place) => place > 0).toSorted((a, b) => a - b))
    const label = pages[0].runs.find(({ text }) => text === 'Charisma')
    for (const { rect } of dots('Charisma')) {
      expect(Math.abs(pages[0].height - rect[1] - label.y)).toBeLessThan(4)
      expect(rect[0]).toBeGreaterThan(label.x + label.width)
    }
    expect(tags).toContain('"role":"Form"')
    expect(outline).toContain('"title":"Abilities"')
    expect(attachments).toHaveLength(1)
  })

  it('has a ledger with its totals, and rulings in each footer', async () => {
    const character = masalius()
    character.finished = true
    character.rulings = { 'Bought Virtues raise other traits': true }
    character.ledger = [
      { budget: 'Experience', points: 12, note: 'The heron’s errand' },
      { budget: 'Experience', points: -2, trait: 'Abilities.Craft' },
    ]
    const pdf = await sheet(character, '--ink-saving')
    expect(pdf.text).toContain('Earned 12 · Spent 2 · Left 10')
    expect(pdf.text).toMatch(/\+12 The heron’s errand.*−2 Craft 1/)
    for (const { text } of pdf.pages)
      expect(text).toContain('Rulings: Bought Virtues raise other traits: yes')
    expectInsideMargins(pdf)
  })

  it('is followed by her own rules, or follows a worksheet', async () => {
    const booklet = await sheet(MASALIUS, '--with-rules')
    expect(booklet.pages[2].text).toContain('Rules for Masalius')
    expect(booklet.text).not.toContain('Artificer Thief')
    expectInsideMargins(booklet)
    const worksheet = await sheet('oni', '--worksheet', '--paper', 'letter')
    expect(worksheet.pages[0].text).toContain('spend 25 (Commoner) or 35 (Noble)')
    expect(worksheet.pages.at(-2).text).toContain('Strength Dexterity Stamina')
    expectInsideMargins(worksheet)
  })

  it('gives each of a party half a page of Oneiros, with her own footer', async () => {
    const members = [{ id: 'mara' }, { id: 'foe', extra: true }, { id: 'joss' }]
    const party = temporaryFolder({
      [PARTY_FILE]: formatVersioned({ name: 'Sleepers', book: 'oneiros', members }),
      'mara.character': readFileSync(fileOf('oneiros', 'mara'), 'utf8'),
      'joss.character': readFileSync(fileOf('oneiros', 'joss'), 'utf8'),
    })
    const pdf = await sheet(party)
    expect(pdf.pages.map(({ text }) => /([A-Z][a-z]+) · Oneiros/.exec(text)[1])).toEqual([
      'Mara',
      'Joss',
    ])
    expect(pdf.attachments).toHaveLength(2)
    expect(pdf.text).not.toMatch(/Essence|Willpower|Virtue|Charm/)
    for (const { runs, height } of pdf.pages) {
      expect(runs.filter(({ y }) => y > height / 2 && y < height - 60)).toEqual([])
    }
  })

  it('gives each of a party her own fields when it is fillable', async () => {
    const pdf = await sheet(fileOf('oneiros', 'mara'), fileOf('oneiros', 'joss'), '--fillable')
    const owners = pdf.fields.map(({ fieldName, page }) => `${fieldName.split(',')[0]} ${page}`)
    expect([...new Set(owners)]).toEqual(['Mara 1', 'Joss 2'])
    const valueOf = (name) => pdf.fields.find(({ fieldName }) => fieldName === name).fieldValue
    expect([valueOf('Joss, Name'), valueOf('Joss, Edges 1, Name')]).toEqual(['Joss', 'Hacker'])
  })

  it('rules level lines in lists that stand side by side, with heads or without', async () => {
    const { fields } = await sheet('sidereal-astrology', '--blank', '--fillable')
    const footOf = (name) => fields.find(({ fieldName }) => fieldName === name).rect[1]
    expect(footOf('Identities 1, Name')).toBeCloseTo(footOf('Retired identities 2, Name'), 0)
  })

  it.each(['a4', 'letter'])(
    'fits an astrologer and her destiny on one page of %s',
    async (paper) => {
      const pdf = await sheet(fileOf('sidereal-astrology', 'lilang-hu'), '--paper', paper)
      expect(pdf.pages).toHaveLength(1)
      expect(pdf.text).toContain('Ten good years for Gem')
      expectInsideMargins(pdf)
    },
  )

  it('follows a book that has changed since the last sheet', async () => {
    const game = (trait) => `# Game\n\n\`\`\`rules\nchoose ${trait} as text\n\`\`\`\n`
    const file = path.join(temporaryFolder(), 'game.md')
    for (const trait of ['Motto', 'Motto', 'Creed']) {
      writeFileSync(file, game(trait))
      expect((await sheet(file, '--blank')).text).toContain(trait)
    }
  })

  it('is refused in one line when it has no character, or is no PDF', async () => {
    const folder = temporaryFolder({ 'torn.pdf': '%PDF-1.4 and no more' })
    const empty = await PDFDocument.create()
    writeFileSync(path.join(folder, 'empty.pdf'), await empty.save())
    for (const [file, cause] of [
      ['empty.pdf', 'has no character in it'],
      ['torn.pdf', 'cannot be read'],
    ]) {
      const { code, stderr } = await rulewright(folder, 'character', file)
      expect([code, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(cause)]])
    }
  })
})

describe('sheets in the app', () => {
  it('restores a dropped PDF, and offers what was typed into it', async () => {
    const { file, folder, fields } = await sheet(MASALIUS, '--fillable')
    const named = (end) => fields.find(({ fieldName }) => fieldName.endsWith(end)).fieldName
    await editFile(
      file,
      typing({
        Goal: 'Найти цаплю',
        [named('Craft 1')]: true,
        [named('Charms 11, Name')]: 'Sudden Umbrella',
        [named('Lover, Soak')]: 'plenty',
      }),
    )
    const { typed } = JSON.parse(
      (await rulewright(folder, 'character', 'out.pdf', '--json')).stdout,
    )
    expect(typed.map((change) => change.typed)).toEqual([
      'Найти цаплю',
      '1',
      'plenty',
      'Sudden Umbrella',
    ])

    const app = await launchApp({ book: 'rules-data/oneiros' })
    const { page } = app
    await page.locator('main[aria-busy=false]').waitFor()
    await app.drop(file)
    const changes = page.getByRole('region', { name: 'Typed into the PDF' })
    await changes.getByText('3 changes').waitFor()
    const decide = (name, button) =>
      changes.getByRole('listitem', { name }).getByRole('button', { name: button }).click()
    await decide('Goal', 'Accept')
    await decide('Craft', 'Keep as a note')
    await decide('Charms 11', 'Accept')
    await changes.waitFor({ state: 'detached' })

    await page
      .getByRole('button', { name: /^Review/ })
      .first()
      .click()
    const picture = { name: 'her.png', mimeType: 'image/png', buffer: Buffer.from(DOT, 'base64') }
    await page.locator('input[type=file]').setInputFiles(picture)
    await page.getByRole('img', { name: 'Portrait' }).waitFor()
    const note = page.getByText(/^Saved as .*\.character$/)
    await note.waitFor()
    const saved = parseCharacter(readFileSync(await note.getAttribute('title'), 'utf8'), 'saved')
    expect(saved.answers.Goal).toBe('Найти цаплю')
    expect(Object.values(saved.answers)).toContain('Sudden Umbrella')
    expect(saved.dots['Abilities.Craft']).toBeUndefined()
    expect(saved.notes).toMatch(/Lover, Soak: plenty\n.*Craft: 1/)
    expect(saved.portrait).toMatch(/^data:image\/jpeg/)
  })

  it('prints the GM screen on landscape pages, and a sheet that was cancelled again', async () => {
    const app = await launchApp({ book: 'rules-data/oni', character: MASALIUS })
    const { page } = app
    await page.locator('main[aria-busy=false]').waitFor()
    await page.evaluate(() =>
      window.host.saveScreen({
        bookId: 'oni',
        pins: [{ title: 'Tonight', note: 'The heron lies' }],
      }),
    )
    await page.evaluate(() => window.dispatchEvent(new Event('focus')))
    await app.electron.evaluate(({ app: electron }) => {
      electron.once('web-contents-created', (_, contents) => {
        contents.printToPDF = () => new Promise(() => undefined)
      })
    })
    await app.menu('show-print')
    await page.getByText('Writing the PDF…').waitFor()
    await page.getByRole('button', { name: 'Cancel' }).click()
    await page.getByRole('button', { name: 'Make the pages' }).click()
    const preview = page.getByRole('region', { name: 'Preview' })
    await page.getByRole('switch', { name: 'With rules' }).click()
    await preview.filter({ hasText: 'Masalius' }).waitFor()

    await page.getByRole('radio', { name: 'GM screen' }).check()
    await preview.filter({ hasText: 'The heron lies' }).waitFor()
    const saved = path.join(app.folder, 'screen.pdf')
    await app.answerSaveDialog(saved)
    await page.getByRole('button', { name: 'Save PDF' }).click()
    await page.getByText('screen.pdf').waitFor()
    const pdf = await readPdf(saved)
    expect(pdf.pages[0].width).toBeGreaterThan(pdf.pages[0].height)
    expectInsideMargins(pdf)
  })
})
