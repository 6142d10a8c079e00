import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { describe, expect, it } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { deriveSheet } from '@core/character/derive-sheet'
import { formatCharacter, parseCharacter } from '@core/character/file-format'
import { compileRules } from '@core/compile/compile-rules'
import { readBook } from '@main/files/read-book'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { expectInsideMargins, readPdf } from './pdf'

const ONI = 'rules-data/oni'
const PAPERS = { a4: [595, 842], letter: [612, 792] }

const fileOf = (name, book = ONI) => path.join(book, 'characters', `${name}.character`)
const example = (name) => parseCharacter(readFileSync(fileOf(name), 'utf8'), name)
const tags = (prefix, count) => Array.from({ length: count }, (_, n) => `${prefix}${1000 + n}x`)

/** Gives a function that prints as the Print workspace does, and reads the PDF back. */
async function printerFor(book = ONI) {
  const app = await launchApp({ book })
  return async (character, paper = 'a4') => {
    const request = {
      paper,
      blank: !character,
      characterText: character ? formatCharacter(character) : '',
    }
    const base64 = await app.page.evaluate(async (asked) => {
      const { bookLocation } = await window.host.startup()
      return (await window.host.renderSheet({ ...asked, bookLocation })).pdf.toBase64()
    }, request)
    const bytes = new Uint8Array(Buffer.from(base64, 'base64'))
    return { bytes, ...(await readPdf(bytes)) }
  }
}

function expectEachOnce({ text }, wanted) {
  expect(wanted.filter((tag) => text.split(tag).length !== 2)).toEqual([])
}

describe('the printed sheet', () => {
  it('holds a Noble’s values on two pages of either paper', async () => {
    const print = await printerFor()
    const expected = {
      masalius: ['Romantic Knight', 'Charisma 7', 'Melee 5', 'Craft 0', 'Willpower 10', 'of 40'],
      pim: ['Artificer Thief', 'Intelligence 7', 'Larceny 5', 'Willpower 8', 'Moe 3', 'of 55'],
    }
    for (const [name, values] of Object.entries(expected)) {
      for (const [paper, size] of Object.entries(PAPERS)) {
        const character = example(name)
        const pdf = await print(character, paper)
        expect(pdf.pages).toHaveLength(2)
        for (const value of values) expect(pdf.text).toContain(value)
        for (const [index, page] of pdf.pages.entries()) {
          expect(Math.abs(page.width - size[0]) + Math.abs(page.height - size[1])).toBeLessThan(2)
          expect(page.text).toContain(`${character.name} · Oni of Oniboshi · version 1.0.0`)
          expect(page.text).toContain(`Page ${index + 1} of 2`)
        }
        expect(pdf.text).not.toMatch(/Illegal|Incomplete|Rulings/)
        expectInsideMargins(pdf)
      }
    }
  })

  it('prints a pick from a catalogue as the name of an entry that has no other', async () => {
    const book = 'rules-data/oni-companion'
    const print = await printerFor(book)
    const character = parseCharacter(readFileSync(fileOf('vesper', book), 'utf8'), 'vesper')
    const { text } = await print(character)
    expect(text).toMatch(/Name Kind Effect Quick Change 3 motes/)
    expect(text).toMatch(/Balcony Address Lover Re-\s?Writing 4 motes/)

    character.answers['Charms.c1.Name'] = 'Presto'
    expect((await print(character)).text).toMatch(
      /Name Listed Charm Kind Effect Presto Quick Change/,
    )
  })

  it('is a tagged PDF with a title and bookmarks', async () => {
    const { bytes } = await (await printerFor())(example('tuppence'))
    const document = await getDocument({ data: bytes, verbosity: 0 }).promise
    expect((await document.getMetadata()).info.Title).toBe('Tuppence – Oni of Oniboshi')
    expect((await document.getMarkInfo()).Marked).toBe(true)
    expect(JSON.stringify(await document.getOutline())).toContain('"title":"Abilities"')
    await document.destroy()
  })

  it('cuts nothing off, and repeats the headings of what runs on', async () => {
    const print = await printerFor()
    const character = example('masalius')
    const charms = tags('Charm', 60)
    const story = tags('Line', 330)
    const notes = tags('Note', 70)
    character.name = `M${'w'.repeat(88)}z`
    character.notes = notes.join('\n')
    character.answers.Goal = story.map((tag) => `${tag} goes on for a few more words.`).join(' ')
    character.answers['Primary sub-story'] = 'q'.repeat(700)
    for (const tag of charms) {
      character.lists.Charms.push(tag)
      character.answers[`Charms.${tag}.Name`] = `${tag} of the Unending Procession`
      character.answers[`Charms.${tag}.Kind`] = 'Protagonist Form'
      character.answers[`Charms.${tag}.Effect`] =
        `It does much, over several lines, ${tag.toLowerCase()}.`
      character.dots[`Charms.${tag}`] = { 'Free Charms': 1 }
    }

    for (const paper of Object.keys(PAPERS)) {
      const pdf = await print(character, paper)
      expectEachOnce(pdf, [...charms, ...story, ...notes])
      expectInsideMargins(pdf)
      expect(pdf.text.replaceAll(' ', '')).toContain(character.name)
      expect(pdf.text.replaceAll(' ', '')).toContain('q'.repeat(700))
      for (const { text } of pdf.pages) {
        if (/Line\d/.test(text)) expect(text).toContain('Story')
        if (/Charm\d/.test(text)) expect(text).toMatch(/Charms Name Kind/)
        expect(
          charms.filter((tag) => text.includes(tag) !== text.includes(tag.toLowerCase())),
        ).toEqual([])
      }
    }
  })

  it('prints hostile text as it was typed, in the footer too', async () => {
    const character = example('tuppence')
    character.name = `Zoë "; } </style><b>\\26 {{ 1 }} '$&`
    character.answers.Story = '<img src=x onerror=alert(1)> &amp; `${1}` офис office fjord'
    const pdf = await (await printerFor())(character)
    expect(pdf.text).toContain(character.answers.Story)
    for (const page of pdf.pages) expect(page.text).toContain(`${character.name} · Oni`)
  })

  it('marks an illegal character, and lists waivers, overrides and changed rulings', async () => {
    const print = await printerFor()
    const character = example('masalius')
    character.dots['Abilities.Craft'] = { 'Ability pips': 1 }
    const illegal = await print(character)
    expect(illegal.pages[0].text).toContain('Illegal')
    expect(illegal.text).toMatch(/Problems Illegal .*Ability pips/)

    const rules = compileRules(compileBook(await readBook(ONI)))
    const { key } = deriveSheet(rules, character).problems.find((one) => one.code === 'over-budget')
    character.waivers[key] = 'A birthday present'
    character.overrides.Moe = { value: 4, note: 'Blessed by the Queen' }
    character.rulings = { 'Bought Virtues raise other traits': true, 'Bonus point total': 15 }
    const { text } = await print(character)
    expect(text).not.toContain('Illegal')
    expect(text).toMatch(/Waived .*Ability pips.*A birthday present/)
    expect(text).toContain('Moe is set to 4. “Blessed by the Queen”')
    expect(text).toContain('Bought Virtues raise other traits')
    expect(text).not.toContain('Bonus point total')
  })

  it('prints a blank sheet with every line and no answer or status', async () => {
    const print = await printerFor()
    for (const paper of Object.keys(PAPERS)) {
      const pdf = await print(undefined, paper)
      expect(pdf.pages).toHaveLength(2)
      expect(pdf.text).toContain('Strength Dexterity Stamina')
      expect(pdf.text).toContain('Secondary sub-story')
      expect(pdf.text).not.toMatch(/Incomplete|Problems|Noble|Commoner\b/)
      expectInsideMargins(pdf)
    }
  })

  it('prints a book with no sheet block, and every row of a long table', async () => {
    const skills = tags('Skill', 240)
    const book = temporaryFolder({
      'lore.md': [
        '# Lore\n\nTable: Skills\n\n| Skill |\n| --- |',
        ...skills.map((skill) => `| ${skill} |`),
        '\n```rules\nchoose Motto as text\nfor each of Skills\n  rate this starting at 2 up to 5\n```',
      ].join('\n'),
    })
    const pdf = await (await printerFor(book))(undefined)
    expect(pdf.pages.length).toBeGreaterThan(1)
    expectEachOnce(pdf, skills)
    expectInsideMargins(pdf)
  })
})

describe('the Print workspace', () => {
  async function openPrint(options) {
    const app = await launchApp(options)
    await app.page.locator('main[aria-busy=false]').waitFor()
    await app.menu('show-print')
    const shows = (text) =>
      app.page.getByRole('region', { name: 'Preview' }).filter({ hasText: text }).waitFor()
    return { app, page: app.page, shows }
  }

  it('follows the Markdown, and saves what it shows', async () => {
    const book = path.join(temporaryFolder(), 'oni')
    cpSync(ONI, book, { recursive: true })
    const change = (name, from, to) => {
      const file = path.join(book, name)
      writeFileSync(file, readFileSync(file, 'utf8').replace(from, to))
    }
    const { app, page, shows } = await openPrint({ book, character: fileOf('masalius', book) })
    await shows('Dream Dust per story 9')

    change('backgrounds.md', /(\|\s+3 \|\s+)9 \|/, '$111 |')
    await shows('Dream Dust per story 11')
    change('traits.md', /^\| Endurance /m, '| Juggling | Lover | Keeping things aloft. |\n$&')
    await shows('Juggling 2')

    const saved = path.join(app.folder, 'sheet.pdf')
    await app.answerSaveDialog(saved)
    await page.getByRole('radio', { name: 'A4' }).check()
    await page.getByRole('button', { name: 'Save PDF' }).click()
    await page.getByText('Saved').and(page.getByText('sheet.pdf')).waitFor()
    const pdf = await readPdf(saved)
    expect(pdf.pages[0].height).toBeCloseTo(842, -1)
    expect(pdf.text).toContain('Dream Dust per story 11')
    expect(pdf.text).toContain('Juggling 2')
  })

  it('offers a blank sheet when no character is open, and remembers the paper', async () => {
    const { app, page, shows } = await openPrint({ book: ONI })
    await page.getByRole('button', { name: 'Blank sheet' }).click()
    await shows('Abilities')
    const other = page.getByRole('radiogroup', { name: 'Paper' }).locator('input:not(:checked)')
    const paper = await other.getAttribute('value')
    await other.click()

    await app.restart({ book: ONI, character: fileOf('pim') })
    await app.page.locator('main[aria-busy=false]').waitFor()
    await app.menu('show-print')
    const chosen = app.page.getByRole('radiogroup', { name: 'Paper' }).locator('input:checked')
    expect(await chosen.getAttribute('value')).toBe(paper)
  })

  it('says in one line that printing failed, and recovers when the sheet’s page crashes', async () => {
    const { app, page, shows } = await openPrint({ book: ONI, character: fileOf('pim') })
    await shows('Pim of the False Keys')
    await app.electron.evaluate(({ app: electron }) => {
      electron.once('web-contents-created', (_, contents) => {
        contents.print = (_options, done) => done(false, 'No printers')
      })
    })
    await app.menu('print')
    await page.getByText('The sheet was not printed (No printers).').waitFor()

    await app.electron.evaluate(async ({ webContents }) => {
      const sheet = webContents
        .getAllWebContents()
        .find((one) => one.getURL().endsWith('sheet.html'))
      const gone = new Promise((resolve) => sheet.once('destroyed', resolve))
      process.kill(sheet.getOSProcessId(), 'SIGKILL')
      await gone
    })
    await page.getByRole('radio', { name: 'Blank' }).check()
    await shows('Strength Dexterity Stamina')
  })
})
