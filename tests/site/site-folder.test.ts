import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { createSiteWriter, LEDGER, refuseBookFolders, writeSite } from '@main/site/site-folder'
import { temporaryFolder } from '../temporary-folder'

const write = (folder, files) => writeSite(folder, new Map(Object.entries(files)))
const read = (folder, name) => readFileSync(path.join(folder, name), 'utf8')

describe('writing a site', () => {
  it('replaces its own pages, removes its stale ones, and leaves the rest', () => {
    const folder = temporaryFolder({ CNAME: 'mine', 'mine.html': 'mine' })
    write(folder, { 'index.html': 'one', 'old.html': 'old' })
    write(folder, { 'index.html': 'two' })
    expect(readdirSync(folder).sort()).toEqual([LEDGER, 'CNAME', 'index.html', 'mine.html'])
    expect(read(folder, 'index.html')).toBe('two')
  })

  it('changes nothing when a file of the user’s is in the way', () => {
    const folder = temporaryFolder({ 'index.html': 'mine' })
    expect(() => write(folder, { 'a.html': 'a', 'index.html': 'one' })).toThrow(
      /index.html is in the way/,
    )
    expect(readdirSync(folder)).toEqual(['index.html'])
  })

  it('neither replaces nor removes a page that the user has edited', () => {
    const folder = temporaryFolder()
    write(folder, { 'a.html': 'a' })
    writeFileSync(path.join(folder, 'a.html'), 'edited')
    expect(() => write(folder, { 'a.html': 'b' })).toThrow(/in the way/)
    expect(write(folder, { 'b.html': 'b' })).toEqual(['a.html'])
    expect(read(folder, 'a.html')).toBe('edited')
  })

  it('writes again only what differs, and notices what others did meanwhile', () => {
    const folder = temporaryFolder()
    const writer = createSiteWriter(folder)
    const files = { 'a.html': 'a', 'b.html': 'b', 'c.html': 'c' }
    const update = (changes) => writer(new Map(Object.entries({ ...files, ...changes })))
    const identity = () => statSync(path.join(folder, 'a.html')).ino
    update({})
    const before = identity()
    rmSync(path.join(folder, 'c.html'))
    update({ 'b.html': 'new' })
    expect([identity(), read(folder, 'b.html'), read(folder, 'c.html')]).toEqual([
      before,
      'new',
      'c',
    ])
    writeFileSync(path.join(folder, 'b.html'), 'edited')
    expect(() => update({})).toThrow(/b.html is in the way/)
  })

  it('removes nothing outside the folder, whatever its list says', () => {
    const outer = temporaryFolder({ 'a.html': 'a' })
    const folder = path.join(outer, 'site')
    write(folder, { 'a.html': 'a' })
    writeFileSync(path.join(folder, LEDGER), read(folder, LEDGER).replace(' ', ' ../'))
    write(folder, { 'b.html': 'b' })
    expect(read(outer, 'a.html')).toBe('a')
  })

  it('refuses a folder in the book, even through a link, but not one beside a one-file book', () => {
    const outer = temporaryFolder({ 'rules.md': '' })
    const book = path.join(outer, 'book')
    mkdirSync(book)
    symlinkSync(book, path.join(outer, 'link'), 'junction')
    for (const folder of ['book', 'book/new/site', 'link/site']) {
      expect(() => refuseBookFolders(path.join(outer, folder), [book])).toThrow(/inside the book/)
    }
    const beside = () => refuseBookFolders(path.join(outer, 'site'), [path.join(outer, 'rules.md')])
    expect(beside).not.toThrow()
  })
})
