import path from 'node:path'
import { strToU8 } from 'fflate'
import { describe, expect, it } from 'vitest'
import { writeBlocks } from '@core/writing/import/write-book'
import { readDocument } from '@main/import/read-document'
import { temporaryFolder } from '../temporary-folder'
import { PIXEL, WORD_PICTURE, wordFile, wordParagraph } from './small-texts'
import { MEGABYTE } from '@core/book/limits'

async function read(name, content, others = {}) {
  const folder = temporaryFolder({ [name]: content, ...others })
  const { draft, pictures } = await readDocument(path.join(folder, name))
  return { title: draft.title, markdown: writeBlocks(draft).join('\n\n'), pictures }
}

const MEGABYTE = 1024 * 1024
const styled = (text, style) => wordParagraph(text, `<w:pStyle w:val="${style}"/>`)

describe('a Word document', () => {
  it('keeps its headings and its pictures', async () => {
    const body = styled('Tides', 'Heading1') + WORD_PICTURE + styled('Boats', 'Heading2')
    const { title, markdown, pictures } = await read('a.docx', wordFile(body))
    expect(title).toBe('Tides')
    expect(markdown).toBe('# Tides\n\n![](images/picture-1.png)\n\n## Boats')
    expect([...pictures]).toEqual([['images/picture-1.png', PIXEL]])
  })

  it('has structure proposed where it was typed by hand', async () => {
    const body = [
      wordParagraph('Friends', '', '<w:b/>'),
      ...['0. Nobody.', '1. A ferryman.'].map((text) => wordParagraph(text)),
    ]
    expect((await read('a.docx', wordFile(body.join('')))).markdown).toBe(
      '# Friends\n\nTable: Friends\n\n0. Nobody.\n1. A ferryman.',
    )
  })

  it('is refused if it unpacks beyond the limit, or is no archive', async () => {
    const swollen = wordFile('', { 'word/styles.xml': new Uint8Array(21 * MEGABYTE) })
    await expect(read('a.docx', swollen)).rejects.toThrow(
      /a\.docx cannot be imported. It unpacks to more/,
    )
    await expect(read('a.docx', 'Just text')).rejects.toThrow(/not a Word document/)
  })

  it('is refused as damaged if a part states a false size', async () => {
    const file = Buffer.from(wordFile(' '.repeat(30 * MEGABYTE)))
    // An entry of the archive's directory has the unpacked size 22 bytes before its name.
    file.writeUInt32LE(100_000, file.lastIndexOf('word/document.xml') - 22)
    await expect(read('a.docx', file)).rejects.toThrow(/It is damaged/)
  })

  const OFFICE = 'http://schemas.openxmlformats.org'
  const FORGERIES = {
    'text that is named as a picture': () =>
      wordFile('', {
        '_rels/.rels': strToU8(
          `<Relationships xmlns="${OFFICE}/package/2006/relationships"><Relationship Id="a" Type="${OFFICE}/officeDocument/2006/relationships/officeDocument" Target="a.png"/></Relationships>`,
        ),
        'a.png': strToU8(`<a>${' '.repeat(21 * MEGABYTE)}</a>`),
      }),
    'one picture that is shown again and again': () =>
      wordFile(WORD_PICTURE.repeat(2000), { 'word/media/map.png': new Uint8Array(5 * MEGABYTE) }),
    'one footnote that is cited again and again': () =>
      wordFile('<w:p><w:r><w:footnoteReference w:id="1"/></w:r></w:p>'.repeat(2000), {
        'word/footnotes.xml': strToU8(
          `<w:footnotes xmlns:w="${OFFICE}/wordprocessingml/2006/main"><w:footnote w:id="1">${wordParagraph('Tide. '.repeat(20_000))}</w:footnote></w:footnotes>`,
        ),
      }),
  }

  it.each(Object.keys(FORGERIES))('is refused when the excess hides in %s', async (forgery) => {
    await expect(read('a.docx', FORGERIES[forgery]())).rejects.toThrow(/It unpacks to more/)
  })
})

describe('a page of HTML', () => {
  it('brings the pictures under its folder, and no others', async () => {
    const html = '<h1>A</h1><h2>B</h2><img src="art/the%20map.png"><img src="../secret.png">'
    const others = { 'site/art/the map.png': PIXEL, 'secret.png': PIXEL }
    expect([...(await read('site/a.html', html, others)).pictures.keys()]).toEqual([
      'art/the map.png',
    ])
  })
})

describe('a text file', () => {
  it('may be UTF-16 with a mark, as a book may', async () => {
    expect((await read('a.txt', Buffer.from('\ufeffCafé time.', 'utf16le'))).markdown).toBe(
      'Café time.',
    )
  })

  it.each([
    ['a.txt', Buffer.from('Café', 'latin1'), /save it again as UTF-8/],
    ['a.txt', ' \n', /has no text/],
    ['a.pdf', '%PDF-1.4', /copy its text into a \.txt file/],
  ])('is refused in words if it cannot be read (%s)', async (name, content, message) => {
    await expect(read(name, content)).rejects.toThrow(message)
  })
})
