import { chmodSync, lstatSync, readFileSync, readdirSync, statSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { createFile, replaceFile } from '@main/files/write-safely'
import { temporaryFolder } from '../temporary-folder'

describe.skipIf(process.platform === 'win32')('saving among links and permissions', () => {
  it.each([0o600, 0o666])(
    'keeps the permissions of the file that it replaces: %d',
    async (mode) => {
      const file = path.join(temporaryFolder({ 'a.md': 'a longer old text' }), 'a.md')
      chmodSync(file, mode)
      await replaceFile(file, 'new')
      expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', mode])
    },
  )

  it('replaces the file that a link leads to, and keeps the link', async () => {
    const folder = temporaryFolder({ 'real.md': 'old' })
    const [real, link] = ['real.md', 'link.md'].map((name) => path.join(folder, name))
    symlinkSync(real, link)
    await replaceFile(link, 'new')
    expect([readFileSync(real, 'utf8'), lstatSync(link).isSymbolicLink()]).toEqual(['new', true])
  })

  it('counts a link that leads nowhere as a name that is taken', async () => {
    const folder = temporaryFolder()
    symlinkSync(path.join(folder, 'gone'), path.join(folder, 'a.md'))
    await createFile(folder, 'a', '.md', 'new')
    expect(readdirSync(folder).sort()).toEqual(['a (2).md', 'a.md'])
  })
})
