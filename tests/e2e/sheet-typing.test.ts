import { readFileSync } from 'node:fs'
import path from 'node:path'
import { getDocument, OPS } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { describe, expect, it } from 'vitest'
import { formatCharacter, parseCharacter } from '@core/character/file-format'
import { PARTY_FILE } from '@core/party/roster'
import { formatVersioned } from '@core/party/versioned'
import { readSheets } from '@main/sheet/read-sheet'
import {
  droppingAttachments,
  droppingHiddenFields,
  editFile,
  edited,
  marking,
  pagesOf,
  typing,
} from '../sheet/edit-pdf'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { audit } from './audit'
import { rulewright } from './command'
import { PlayTable } from './table'

const ONEIROS = 'rules-data/oneiros'
const example = (name) =>
  parseCharacter(readFileSync(`${ONEIROS}/characters/${name}.character`, 'utf8'), name)
const [MARA, JOSS] = ['mara', 'joss'].map(example)
/** No font has these two, since Unicode has not assigned them. */
const UNPRINTABLE = '\u0378\u{50005}'
const NO_FONT = /^No font on this computer has . \(U\+0378\), . \(U\+50005\)\. .*Install a font/u

async function printed(characters, ...words) {
  const files = characters.map((her, index) => [`${index}.character`, formatCharacter(her)])
  const folder = temporaryFolder(Object.fromEntries(files))
  const names = files.map(([name]) => name)
  const outcome = await rulewright(folder, 'sheet', ...names, ...words, '-o', 'out.pdf')
  return { ...outcome, folder, file: path.join(folder, 'out.pdf') }
}

async function typedParty() {
  const party = await printed([MARA, JOSS], '--fillable')
  await editFile(party.file, typing({ 'Mara, Notes': 'Owes 5', 'Joss, Edges 1, Name': 'Złodziej' }))
  return party
}

describe('letters', () => {
  it('that no font has are named on the command line', async () => {
    const { code, stderr } = await printed([{ ...MARA, name: `Łucja Ωμ Ольга ${UNPRINTABLE}` }])
    expect([code, stderr]).toEqual([0, expect.stringMatching(NO_FONT)])
  })

  it('that no font has are named when only a book’s bound sheet has them', async () => {
    const rules = 'choose Motto as text\nsheet\n  section "' + UNPRINTABLE + '"\n    show Motto'
    const folder = temporaryFolder({ 'game.md': `# Game\n\n\`\`\`rules\n${rules}\n\`\`\`\n` })
    expect((await rulewright(folder, 'pdf', 'game.md', '-o', 'out.pdf')).stderr).toMatch(NO_FONT)
  })

  it('of Latin, Greek and Cyrillic are drawn with the PDF’s own font when they are typed', async () => {
    const words = 'Łucja Żółć Nguyễn Ωμέγα Δφ Ольга їжак'
    const { file } = await printed([MARA], '--fillable')
    const open = (data) => getDocument({ data, verbosity: 0 }).promise
    const reader = await open(new Uint8Array(readFileSync(file)))
    reader.annotationStorage.setValue((await reader.getFieldObjects()).Name[0].id, { value: words })
    const saved = await open(await reader.saveDocument())
    const { fnArray, argsArray } = await (await saved.getPage(1)).getOperatorList()
    const drawn = argsArray
      .filter((_, index) => fnArray[index] === OPS.showText)
      .map(([glyphs]) => glyphs.map((glyph) => (glyph.isInFont ? glyph.unicode : ' ')).join(''))
    expect(drawn).toContain(words)
    await Promise.all([reader.destroy(), saved.destroy()])
  })
})

describe('a PDF that is in the way', () => {
  it('is replaced until somebody has typed in it', async () => {
    const { folder, file } = await printed([MARA], '--fillable')
    const again = () => rulewright(folder, 'sheet', '0.character', '--fillable', '-o', 'out.pdf')
    expect(await again()).toMatchObject({ code: 0, stderr: '' })
    await editFile(file, typing({ Notes: 'Owes 5' }))
    const before = readFileSync(file)
    const stderr = expect.stringContaining('out.pdf was not replaced: somebody has typed')
    expect(await again()).toMatchObject({ code: 2, stderr })
    expect(await rulewright(folder, 'pdf', 'oneiros', '-o', 'out.pdf')).toMatchObject({
      code: 2,
      stderr,
    })
    expect(readFileSync(file).equals(before)).toBe(true)
  })

  it('is kept if it has fields that a password hides', async () => {
    const { folder, file } = await printed([MARA], '--fillable')
    await editFile(file, (document) => document.encrypt({ userPassword: 'hers' }))
    const { code, stderr } = await rulewright(folder, 'sheet', '0.character', '-o', 'out.pdf')
    expect([code, stderr]).toEqual([2, expect.stringContaining('was not replaced: it is locked')])
  })

  it('is kept by Save PDF if it has a comment, in a workspace that names missing letters', async () => {
    const { folder, file } = await printed([{ ...MARA, name: UNPRINTABLE }])
    await editFile(file, marking(1, 'FreeText', 'Owes 5'))
    const before = readFileSync(file)
    const app = await launchApp({ book: ONEIROS, character: path.join(folder, '0.character') })
    await app.page.locator('main[aria-busy=false]').waitFor()
    await app.menu('show-print')
    await app.page.getByText(/No font on this computer has .*U\+0378/).waitFor()
    await app.answerSaveDialog(file)
    await app.page.getByRole('button', { name: 'Save PDF' }).click()
    await app.page.getByRole('alert').getByText('was not replaced').waitFor()
    expect(readFileSync(file).equals(before)).toBe(true)
  })
})

describe('a party’s fillable PDF', () => {
  it('gives each member and her typing on the command line', async () => {
    const { folder } = await typedParty()
    const { stdout, code } = await rulewright(folder, 'character', 'out.pdf')
    expect(code).toBe(0)
    expect(stdout).toMatch(/^Mara .*\(empty\) → Owes 5.*\nJoss .*Hacker → Złodziej/s)
    const json = JSON.parse((await rulewright(folder, 'character', 'out.pdf', '--json')).stdout)
    expect(json).toMatchObject({
      status: 'legal',
      characters: [
        { name: 'Mara', typed: [{ label: 'Notes', typed: 'Owes 5' }] },
        { name: 'Joss', typed: [{ label: 'Edges 1, Name', typed: 'Złodziej' }] },
      ],
    })
  })

  it('keeps namesakes apart, and whole, whatever a reader has dropped', async () => {
    const twin = { ...JOSS, name: 'Mara', portrait: 'data:image/png;base64,AAAA' }
    const { file } = await printed([MARA, twin], '--fillable')
    const pdf = await edited(
      readFileSync(file),
      typing({ 'Mara, Name (2)': 'Twin' }),
      marking(1, 'Text', 'First'),
    )
    const read = async (bytes) =>
      (await readSheets(bytes, 'out.pdf')).map(({ text, typed }) => [
        text,
        typed.map((one) => one.typed),
      ])
    const [first, second] = [
      [formatCharacter(MARA), ['First']],
      [formatCharacter(twin), ['Twin']],
    ]
    expect(await read(pdf)).toEqual([first, second])
    expect(await read(await edited(pdf, droppingAttachments))).toEqual([first, second])
    expect(await read(await edited(pdf, droppingHiddenFields))).toEqual([first, second])
    expect(await read(await pagesOf(pdf, 2, 1))).toEqual([second, first])
    expect(await read(await pagesOf(pdf, 2))).toEqual([second])
  })

  it('asks whose sheet to open when it is dropped, and tells of the others', async () => {
    const { file } = await typedParty()
    const app = await launchApp({ book: 'rules-data/oni' })
    const { page } = app
    await page.locator('main[aria-busy=false]').waitFor()
    await app.drop(file)
    const choose = (name) =>
      page.getByRole('dialog').getByRole('region', { name }).getByRole('button').click()
    await page.getByRole('dialog').getByText('Złodziej').waitFor()
    await audit(app, 'Whose sheet')
    await choose('Joss')
    const changes = page.getByRole('region', { name: 'Typed into the PDF' })
    await changes.getByText('Złodziej').waitFor()
    await page.getByText('out.pdf also has typing for Mara.').waitFor()
    await page.getByRole('button', { name: 'Choose a sheet' }).click()
    await choose('Mara')
    await changes.getByText('Owes 5').waitFor()
    await page.getByText('still has 1 typed change that you have not accepted').waitFor()
  })

  it('brings everyone’s typing to a saved party, and keeps what has changed there', async () => {
    const { file } = await typedParty()
    const app = await launchApp({ book: ONEIROS })
    const { page } = app
    await page.locator('main[aria-busy=false]').waitFor()
    const members = [{ id: 'Mara' }, { id: 'Joss' }]
    const folder = await page.evaluate((files) => window.host.createParty('Sleepers', files), {
      [PARTY_FILE]: formatVersioned({ name: 'Sleepers', book: 'oneiros', members }),
      'Mara.character': formatCharacter({ ...MARA, notes: 'Met the heron' }),
      'Joss.character': formatCharacter(JOSS),
    })
    await app.drop(file)
    await page.getByRole('button', { name: 'Bring the typing to Sleepers' }).click()
    await page.getByText('Typed into out.pdf').first().waitFor()
    const saved = (id) =>
      parseCharacter(readFileSync(path.join(folder, `${id}.character`), 'utf8'), id)
    await expect.poll(() => saved('Mara').notes).toBe('Met the heron\nOwes 5')
    await expect.poll(() => saved('Joss').answers['Edges.e1.Name']).toBe('Złodziej')

    await app.answerOpenDialog(file)
    await new PlayTable(app).more('Joss', 'Merge the player’s file')
    await page.getByRole('dialog', { name: 'Whose sheet?' }).waitFor()
  })
})

it('rebuilds a character from her fields when a PDF has no copy of her, and says so', async () => {
  const { folder, file } = await printed([JOSS], '--fillable')
  await editFile(file, typing({ Notes: 'Owes 5' }), droppingAttachments, droppingHiddenFields)
  const { code, stdout, stderr } = await rulewright(folder, 'character', 'out.pdf')
  expect([code, stderr]).toEqual([0, expect.stringContaining('was rebuilt from its fields')])
  expect(stdout).toMatch(/^Joss \(Oneiros\) is legal.*Owes 5/s)

  const app = await launchApp({ book: 'rules-data/oni' })
  await app.page.locator('main[aria-busy=false]').waitFor()
  await app.drop(file)
  await app.page.getByText('was rebuilt from its fields').waitFor()
  await app.page.getByRole('region', { name: 'Typed into the PDF' }).getByText('Owes 5').waitFor()
})
