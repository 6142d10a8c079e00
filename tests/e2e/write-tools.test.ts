import { describe, expect, it } from 'vitest'
import { launchWriter } from './writer'

describe('formatting', () => {
  it('marks text by shortcut and by toolbar, and takes the marks off again', async () => {
    const writer = await launchWriter({ 'a.md': 'Tides\n\nebb\nflow' })
    await writer.press('Control+Alt+2', 'Control+End', 'Control+b')
    await writer.shows().toBe('## Tides\n\nebb\n**flow**')
    await writer.press('ArrowLeft', 'Control+b', 'End', 'Shift+ArrowUp', 'Shift+Home')
    await writer.button(/^Numbered list/).click()
    await writer.shows().toBe('## Tides\n\n1. ebb\n2. flow')
    await writer.choose('Callout', 'Example')
    await writer.preview.locator('aside li', { hasText: 'flow' }).waitFor()
    await writer.app.menu('undo')
    await writer.shows().toBe('## Tides\n\n1. ebb\n2. flow')
  })

  it('fills in a table by Tab, keeps it aligned while typing, and moves its columns', async () => {
    const writer = await launchWriter({ 'a.md': '# Gear\n' })
    await writer.press('Control+End')
    await writer.choose('Table', 'New table')
    await writer.press('Tab', 'Tab')
    await writer.choose('Table', 'Delete the column')
    await writer.press('Tab')
    await writer.page.keyboard.type('Long net')
    await writer
      .shows()
      .toContain(
        '| Name     | Cost |\n| -------- | ---- |\n| Long net |      |\n|          |      |',
      )
    await writer.press('Tab', '3', 'Control+Alt+ArrowLeft', 'Enter', 'Enter', 'O', 'k')
    await writer
      .onDisk('a.md')
      .toBe('# Gear\n\n| Cost | Name     |\n| ---- | -------- |\n| 3    | Long net |\n\nOk\n')
  })

  it('turns what is pasted or dropped into Markdown', async () => {
    const writer = await launchWriter({ 'rules/a.md': '# Gear\n' })
    await writer.press('Control+End')
    await writer.paste({
      'text/plain': 'Arms\t\nName\tCost\n\t\nAxe\t3\n',
      'text/html': '<table><tr><td>Arms</td></tr></table>',
    })
    await writer
      .shows()
      .toContain('Table: Arms\n\n| Name | Cost |\n| ---- | ---- |\n| Axe  | 3    |')
    await writer.append('\n')
    await writer.paste({
      'text/plain': 'Nets tangle',
      'text/html': '<h2>Nets</h2><p><b>tangle</b></p>',
    })
    await writer.shows().toContain('## Nets\n\n**tangle**')
    await writer.paste({}, { picture: 'sea chart.png' })
    await writer.shows().toContain('![sea chart](../images/sea-chart.png)')
    await writer.paste({}, { picture: 'sea chart.png', drop: true })
    const widths = () =>
      writer.preview.locator('img').evaluateAll((all) => all.map((one) => one.naturalWidth))
    await expect.poll(widths).toEqual([9, 9])
    await writer.onDisk('rules/a.md').toContain('sea-chart%20%282%29.png')
    await writer.button('Book: no problems').waitFor()
  })
})

describe('the whole book', () => {
  const front = (...files) =>
    `---\nchapters:\n${files.map((file) => `  - ${file}.md\n`).join('')}---\n`

  it('adds, moves, renames and deletes chapters, with book.md and links kept right', async () => {
    const writer = await launchWriter({
      'book.md': front('ebb', 'flow'),
      'ebb.md': '# Ebb\n\nSee [it](flow.md#flow).\n',
      'flow.md': '# Flow\n\nIn.\n',
    })
    const { page } = writer
    await writer.button('New chapter').click()
    await page.getByLabel('Title').fill('Slack Water')
    await writer.press('Enter')
    await page.locator('.cm-focused').waitFor()
    await page.keyboard.type('Still.')
    await writer.onDisk('slack-water.md').toBe('# Slack Water\n\nStill.')
    await writer.onDisk('book.md').toBe(front('ebb', 'slack-water', 'flow'))

    await writer.chapter('flow.md').dragTo(writer.chapter('ebb.md'))
    await writer.onDisk('book.md').toBe(front('flow', 'ebb', 'slack-water'))
    await writer.chapter('flow.md').click()
    await page.getByRole('listbox', { name: 'Chapters' }).press('Alt+ArrowDown')
    await writer.onDisk('book.md').toBe(front('ebb', 'flow', 'slack-water'))

    await writer.press('F2')
    await page.getByLabel('File name').fill('Ebb')
    await writer.press('Enter')
    await page.getByText('is taken').waitFor()
    await page.getByLabel('File name').fill('flood')
    await writer.press('Enter')
    await writer.onDisk('ebb.md').toContain('[it](flood.md#flow)')
    await writer.onDisk('book.md').toBe(front('ebb', 'flood', 'slack-water'))

    await writer.app.electron.evaluate(({ shell }) => {
      shell.trashItem = (file) =>
        process.getBuiltinModule('fs/promises').rename(file, `${file}.trashed`)
    })
    await writer.chapter('slack-water.md').click()
    await writer.choose('Rename, move or delete the chapter', 'Move to the trash')
    await writer.onDisk('slack-water.md.trashed').toContain('Still.')
    await writer.onDisk('book.md').toBe(front('ebb', 'flood'))
    await writer.button('Book: no problems').waitFor()

    await writer.button('History').click()
    await page.getByLabel('File', { exact: true }).selectOption('slack-water.md')
    await writer.button('Restore this version').click()
    await writer.onDisk('slack-water.md').toBe('# Slack Water\n\nStill.')
  })

  it('previews a replacement, and undoes it in every file at once', async () => {
    const writer = await launchWriter({
      'a.md': '# A\r\n\r\nA net, a magnet.\r\n',
      'b.md': '# B\n\nNet.\n',
    })
    const { page } = writer
    await writer.press('Control+f')
    await page.getByRole('textbox', { name: 'Find' }).fill('net')
    await page.getByText('3 places in 2 chapters').waitFor()
    await writer.button('Whole words').click()
    await page.getByLabel('Replace with').fill('$& rope')
    await page.getByRole('option', { name: /Net\s?\$& rope/ }).waitFor()
    await writer.button('Replace all').click()
    await writer.onDisk('a.md').toBe('# A\r\n\r\nA $& rope, a magnet.\r\n')

    await page.getByRole('tab', { name: 'Chapters' }).click()
    await writer.chapter('b.md').click()
    await writer.append('Later.')
    await writer.chapter('a.md').click()
    await writer.press('Control+z')
    await writer.onDisk('a.md').toBe('# A\r\n\r\nA net, a magnet.\r\n')
    await writer.onDisk('b.md').toBe('# B\n\nNet.\nLater.')
    await writer.press('Control+Shift+z')
    await writer.onDisk('b.md').toBe('# B\n\n$& rope.\nLater.')
  })
})

describe('spelling', () => {
  const underlined = (writer) =>
    expect.poll(() => writer.page.locator('.cm-misspelt').allTextContents())

  it('knows the book’s terms and her own words, and offers corrections', async () => {
    const text =
      '# Tidse\n\n- **Zorble**: a net\n\nTeh Zorbles’ grey colour isn’t `kode`, 2d6 or Vexil.\n'
    const writer = await launchWriter({ 'a.md': text })
    await underlined(writer).toEqual(['Tidse', 'Teh', 'Vexil'])
    await writer.page.locator('.cm-misspelt', { hasText: 'Teh' }).click({ button: 'right' })
    await writer.page.getByRole('menuitem', { name: 'The', exact: true }).click()
    await writer.page.locator('.cm-focused').waitFor()
    await writer.press('F7')
    await writer.page.getByRole('menuitem', { name: 'Add “Vexil” to my words' }).click()
    await writer.onDisk('a.md').toBe(text.replace('Teh', 'The'))
    await writer.app.restart({ book: writer.book })
    await writer.show()
    await underlined(writer).toEqual(['Tidse'])
  })

  it.each([
    ['says', '---\nlanguage: de\n---\n# Gezeiten\n'],
    ['shows', `# Marées\n\n${'La mer monte et descend deux fois par jour. '.repeat(5)}`],
  ])('is off in a book that %s it is in another language', async (_, text) => {
    const writer = await launchWriter({ 'book.md': text })
    await writer.button('Spelling off').waitFor()
    await underlined(writer).toEqual([])
  })
})
