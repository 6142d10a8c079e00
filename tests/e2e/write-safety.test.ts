import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { launchWriter, Writer } from './writer'

const TEXT = '# Tides\n\nThey rise.\n'

/** Runs in the app: each write to the chapter does half its work, then meets this fate. */
function spoilWrites(writer: Writer, fate: 'kill' | 'ENOSPC') {
  return writer.app.electron.evaluate((_, fate) => {
    const fs = process.getBuiltinModule('fs')
    const { open, write } = fs
    const spoilt = new Set()
    fs.open = (file, ...rest) => {
      const done = rest.pop()
      open(file, ...rest, (error, handle) => {
        spoilt[/a\.md/.test(file) ? 'add' : 'delete'](handle)
        done(error, handle)
      })
    }
    fs.write = (handle, bytes, ...rest) => {
      if (!spoilt.has(handle)) return write(handle, bytes, ...rest)
      fs.writeSync(handle, Buffer.from(bytes).subarray(0, bytes.length / 2))
      if (fate === 'kill') process.kill(process.pid, 'SIGKILL')
      else rest.at(-1)(Object.assign(new Error(fate), { code: fate }))
    }
  }, fate)
}

async function restart(writer: Writer) {
  await writer.app.restart({ book: writer.book })
  await writer.show()
}

/** Saves some words, renames the book's folder, and types more that cannot be saved. */
async function typeInRenamedFolder() {
  const writer = await launchWriter({ 'a.md': TEXT })
  await writer.append('Saved.')
  await writer.onDisk('a.md').toBe(`${TEXT}Saved.`)
  const renamed = path.join(writer.book, '../Salt and tides')
  renameSync(writer.book, renamed)
  await writer.append(' Mine.')
  await writer.page.getByRole('alert').getByText('is gone').waitFor()
  return { app: writer.app, renamed }
}

describe('nothing is lost', () => {
  it('when the window closes at once, and the file keeps its bytes', async () => {
    const writer = await launchWriter({ 'a.md': '\ufeff# Tides\r\n\nThey rise.\r\n' })
    await writer.append('!')
    await writer.app.close()
    expect(readFileSync(writer.pathOf('a.md'), 'utf8')).toBe('\ufeff# Tides\r\n\nThey rise.\r\n!')
  })

  it('when a chapter is emptied, saved, and wanted back after a restart', async () => {
    const writer = await launchWriter({ 'a.md': TEXT })
    await writer.append('And fall.')
    await writer.onDisk('a.md').toContain('And fall.')
    await writer.press('Control+a', 'Delete')
    await writer.onDisk('a.md').toBe('')
    await restart(writer)
    await writer.button('History').click()
    await writer.page.getByRole('textbox', { name: 'Differences' }).getByText('And fall.').waitFor()
    await writer.button('Restore this version').click()
    await writer.onDisk('a.md').toBe(`${TEXT}And fall.`)
  })

  it('when another program changes a file, with or without unsaved edits here', async () => {
    const writer = await launchWriter({ 'a.md': TEXT })
    writeFileSync(writer.pathOf('a.md'), '# Waves\n')
    await writer.shows().toBe('# Waves\n')

    await writer.changeElsewhereAtNextSave('a.md', '# Theirs\n')
    await writer.append('Mine.')
    await writer.page.getByText('Another program changed a.md').waitFor()
    await writer.onDisk('a.md').toBe('# Theirs\n')

    await writer.app.answerQuestion('Close without saving')
    await restart(writer)
    await writer.button('Keep mine').click()
    await writer.onDisk('a.md').toBe('# Waves\nMine.')
    await writer.button('History').click()
    await writer.page.getByRole('option', { name: 'Found on disk' }).first().click()
    await writer.page.getByRole('option', { name: 'Found on disk', selected: true }).waitFor()
    await writer.button('Restore this version').click()
    await writer.onDisk('a.md').toBe('# Theirs\n')
  })

  it('when the app is killed in mid-save', async () => {
    const writer = await launchWriter({ 'a.md': TEXT })
    await writer.append('Saved.')
    await writer.onDisk('a.md').toBe(`${TEXT}Saved.`)
    await spoilWrites(writer, 'kill')
    const killed = writer.app.electron.waitForEvent('close')
    await writer.press('!')
    await killed
    expect(readFileSync(writer.pathOf('a.md'), 'utf8')).toBe(`${TEXT}Saved.`)
    await restart(writer)
    await writer.onDisk('a.md').toBe(`${TEXT}Saved.!`)
  })

  it('when the disk is full, even if she then quits', async () => {
    const writer = await launchWriter({ 'a.md': TEXT })
    await spoilWrites(writer, 'ENOSPC')
    await writer.append('Mine.')
    await writer.page.getByRole('alert').getByText('The disk is full').waitFor()
    await writer.page.getByText('Not saved', { exact: true }).waitFor()
    await writer.onDisk('a.md').toBe(TEXT)
    await writer.app.answerQuestion('Close without saving')
    await restart(writer)
    await writer.onDisk('a.md').toBe(`${TEXT}Mine.`)
  })

  it('when the folder vanishes', async () => {
    const writer = await launchWriter({ 'a.md': TEXT, 'b.md': '# Waves\n' })
    renameSync(writer.book, `${writer.book}-moved`)
    await writer.append('Mine.')
    await writer.page.getByRole('alert').getByText('is gone').waitFor()
    await writer.button('Save the book as a copy').click()
    await writer.page.getByText('You are now editing the copy').waitFor()
    const copied = (file) =>
      readFileSync(path.join(writer.app.documents, 'Rulewright/Books/tides', file), 'utf8')
    expect([copied('a.md'), copied('b.md')]).toEqual([`${TEXT}Mine.`, '# Waves\n'])
  })

  it('when the folder is renamed, and the app is then killed', async () => {
    const { app, renamed } = await typeInRenamedFolder()
    const killed = app.electron.waitForEvent('close')
    app.electron.process().kill('SIGKILL')
    await killed

    await app.start()
    const writer = new Writer(app, renamed)
    await writer.show()
    await writer.onDisk('a.md').toBe(`${TEXT}Saved. Mine.`)
    await writer.button('History').click()
    await writer.page.getByRole('option', { name: 'Found on disk' }).last().click()
    await writer.page.getByRole('option', { name: 'Found on disk', selected: true }).waitFor()
    await writer.button('Restore this version').click()
    await writer.onDisk('a.md').toBe(TEXT)
  })

  it('when the folder is renamed, and opened under its new name', async () => {
    const { app, renamed } = await typeInRenamedFolder()
    await app.answerOpenDialog(renamed)
    await app.menu('open-book-folder')
    const writer = new Writer(app, renamed)
    await writer.show()
    await writer.onDisk('a.md').toBe(`${TEXT}Saved. Mine.`)
    expect(await app.page.getByText('is not saved').count()).toBe(0)
    // Nothing is left behind to hold the window open.
    await app.answerQuestion('Keep the window open')
    await app.close()
  })

  it('when another program saves the chapter as Windows-1252', async () => {
    const writer = await launchWriter({ 'a.md': TEXT, 'b.md': '# Waves\n' })
    const theirs = Buffer.from('# Marées\n', 'latin1')
    await writer.changeElsewhereAtNextSave('a.md', [...theirs])
    await writer.append('Mine.')
    await writer.page.getByRole('alert').getByText('save it again as UTF-8').waitFor()
    expect(readFileSync(writer.pathOf('a.md'))).toEqual(theirs)

    writeFileSync(writer.pathOf('a.md'), '# Marées\n')
    await writer.button('Keep mine').click()
    await writer.onDisk('a.md').toBe(`${TEXT}Mine.`)

    await writer.page.getByText('Saved', { exact: true }).waitFor()
    writeFileSync(writer.pathOf('a.md'), theirs)
    await writer.page.getByRole('alert').getByText('a.md is left out').waitFor()
  })
})
