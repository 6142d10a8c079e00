import path from 'node:path'
import { strToU8 } from 'fflate'
import { describe, expect, it } from 'vitest'
import { eachElement, plainText } from '@core/book/section/tree'
import { compileBook } from '@core/compile/compile-book'
import { describeDropped } from '@core/writing/import/dropped'
import { importedSource } from '@main/import/imported-files'
import { readDocument } from '@main/import/read-document'
import { temporaryFolder } from '../temporary-folder'
import { HARBOUR_TEXT, PIXEL, wordFile, wordParagraph } from './small-texts'

async function imported(name, content, decisions = {}) {
  const folder = temporaryFolder({ [name]: content, 'map.png': PIXEL })
  const document = await readDocument(path.join(folder, name))
  const source = await importedSource(document, decisions, [])
  const files = Object.fromEntries(source.files.map((file) => [file.path, file.text]))
  const { title, dropped } = document.draft
  const book = compileBook(source)
  const elements = (tag) => {
    const found = []
    for (const { content } of book.sections) {
      eachElement(content.children, (node) => node.tagName === tag && found.push(node.properties))
    }
    return found
  }
  return { title, dropped, files, all: Object.values(files).join(''), book, elements }
}

const OFFICE = 'http://schemas.openxmlformats.org'
const part = (root, xml) =>
  strToU8(`<w:${root} xmlns:w="${OFFICE}/wordprocessingml/2006/main">${xml}</w:${root}>`)
const style = (id, name, more = '', type = 'paragraph') =>
  `<w:style w:type="${type}" w:styleId="${id}"><w:name w:val="${name}"/>${more}</w:style>`
/** A German Word gives its styles ids in German. */
const STYLES = part(
  'styles',
  style('Titel', 'Title') +
    style('Contents', 'Blurb', '<w:basedOn w:val="Titel"/>') +
    style('Kopf1', 'heading 1') +
    style('Kopf2', 'heading 2') +
    style('Kapitel', 'My chapter', '<w:basedOn w:val="Kopf1"/>') +
    style('Zitat', 'Intense Quote') +
    style('Stimme', 'My voice', '<w:basedOn w:val="Zitat"/>') +
    style('Verzeichnis1', 'toc 1') +
    style('Hoch', 'Raised', '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>', 'character'),
)
const word = (body, parts = {}) =>
  imported('game.docx', wordFile(body.join(''), { 'word/styles.xml': STYLES, ...parts }))
const styled = (text, id) => wordParagraph(text, `<w:pStyle w:val="${id}"/>`)
const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`
const paragraph = (...runs) => `<w:p>${runs.join('')}</w:p>`
const cite = (id, properties = '<w:rStyle w:val="Hoch"/>') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:footnoteReference w:id="${id}"/></w:r>`
const footnotes = (...notes) => ({
  'word/footnotes.xml': part(
    'footnotes',
    notes.map((xml, index) => `<w:footnote w:id="${index + 1}">${xml}</w:footnote>`).join(''),
  ),
})
const drawing = (content) =>
  `<w:r><w:drawing><wp:anchor xmlns:wp="${OFFICE}/drawingml/2006/wordprocessingDrawing" xmlns:a="${OFFICE}/drawingml/2006/main" xmlns:pic="${OFFICE}/drawingml/2006/picture"><wp:positionH><wp:align>right</wp:align></wp:positionH><wp:extent cx="1828800" cy="914400"/><wp:docPr descr="The quay"/><a:graphic><a:graphicData>${content}</a:graphicData></a:graphic></wp:anchor></w:drawing></w:r>`

describe('a Word document', () => {
  it('has its title in book.md, and each chapter in a file with its own footnotes', async () => {
    const { title, files, book, dropped } = await word(
      [
        styled('Low Water', 'Titel'),
        styled('For three rowers.', 'Contents'),
        styled('Boats', 'Kopf1'),
        paragraph(run('Boats leak.'), cite(1)),
        wordParagraph('Bail them.'),
        styled('Oars', 'Kopf2'),
        styled('Tides & Winds', 'Kapitel'),
        paragraph(run('Tides turn.'), cite(2)),
      ],
      footnotes(wordParagraph('All.') + wordParagraph('Even new ones.'), wordParagraph('Twice.')),
    )
    expect(title).toBe('Low Water')
    expect(files).toEqual({
      'book.md': '---\nid: low-water\ntitle: Low Water\n---\n\n# Low Water\n\nFor three rowers.\n',
      '01-boats.md':
        '# Boats\n\nBoats leak.[^1]\n\nBail them.\n\n[^1]: All.\n\n    Even new ones.\n\n## Oars\n',
      '02-tides-winds.md': '# Tides & Winds\n\nTides turn.[^2]\n\n[^2]: Twice.\n',
    })
    expect([book.diagnostics, dropped]).toEqual([[], {}])
  })

  it('takes its title from its properties, if it shows none', async () => {
    const core = '<c xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>A &lt;b></dc:title></c>'
    const body = [styled('Boats', 'Kopf1'), styled('Tides', 'Kopf1')]
    expect((await word(body, { 'docProps/core.xml': strToU8(core) })).title).toBe('A <b>')
  })

  it('keeps superscripts, subscripts and quotes, also where a style sets them', async () => {
    const lowered = '<w:vertAlign w:val="subscript"/>'
    const { all, elements } = await word([
      paragraph(run('9 m'), run('2 ', '<w:rStyle w:val="Hoch"/>'), run('of H'), run('2', lowered)),
      styled('Who goes there?', 'Stimme'),
    ])
    expect(all).toContain('9 m<sup>2</sup> of H<sub>2</sub>\n\n> Who goes there?')
    expect(elements('sup')).toHaveLength(1)
  })

  it('keeps the width and the side of a picture', async () => {
    const picture = '<pic:pic><pic:blipFill><a:blip r:embed="map"/></pic:blipFill></pic:pic>'
    const { elements } = await word([paragraph(drawing(picture))])
    expect(elements('img')).toMatchObject([{ alt: 'The quay', width: 192, dataFloat: 'right' }])
  })

  it('makes its cross-references links to the right chapter', async () => {
    const field = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`
    const { files, book } = await word([
      styled('Boats', 'Kopf1'),
      styled('Example', 'Kopf2'),
      paragraph(
        `<w:fldSimple w:instr=" REF _Ref1 \\h ">${run('One')}</w:fldSimple>${run(', ')}`,
        `${field('begin')}<w:r><w:instrText> REF _Ref1 \\h </w:instrText></w:r>`,
        field('separate') + run('two') + field('end'),
      ),
      styled('Tides', 'Kopf1'),
      styled('Example', 'Kopf2').replace('<w:r>', '<w:bookmarkStart w:name="_Ref1"/><w:r>'),
      styled('Next', 'Kopf2'),
    ])
    expect(files['01-boats.md']).toContain('[One](02-tides.md#example), [two](02-tides.md#example)')
    expect(book.diagnostics).toEqual([])
  })

  it('counts what is left out, and gives away none of its words', async () => {
    const hidden = '<w:vanish/>'
    const { all, dropped } = await word(
      [
        styled('Boats 2', 'Verzeichnis1'),
        paragraph(run('Row.'), run('A kraken', hidden), run(' waits.', hidden), cite(1, hidden)),
        paragraph(
          run('Sail.', '<w:u w:val="single"/>'),
          '<w:r><w:commentReference w:id="1"/></w:r>',
        ),
        paragraph('<w:del><w:r><w:delText>Old kraken</w:delText></w:r></w:del>', drawing('')),
        paragraph(`<m:oMath xmlns:m="${OFFICE}/officeDocument/2006/math"/>`),
      ],
      {
        ...footnotes(wordParagraph('The kraken sleeps.')),
        'word/comments.xml': part(
          'comments',
          `<w:comment w:id="1">${wordParagraph('kraken?')}</w:comment>`,
        ),
        'word/header1.xml': part('hdr', wordParagraph('Draft kraken')),
        'word/footer1.xml': part('ftr', '<w:p/>'),
      },
    )
    expect(all).toMatch(/---\nRow\.\n\nSail\.\n$/)
    expect(describeDropped(dropped).map((line) => line.split('.')[0])).toEqual([
      '1 hidden passage',
      '1 tracked deletion',
      '1 comment',
      '1 table of contents',
      '1 page header or footer',
      '1 equation',
      '1 chart or drawing',
      '1 use of underlining, colour or small capitals',
    ])
  })
})

describe('a web page', () => {
  it.each([
    [
      'Word',
      '<a href="#_ftn1" name="_ftnref1"><span>[1]</span></a>',
      '<div><hr><div id="ftn1"><p><a href="#_ftnref1" name="_ftn1">[1]</a> Twice.</p></div></div>',
    ],
    [
      'Google Docs',
      '<sup><a href="#ftnt1" id="ftnt_ref1">[1]</a></sup>',
      '<hr><div><p><a href="#ftnt_ref1" id="ftnt1">[1]</a><span>&nbsp;Twice.</span></p></div>',
    ],
    [
      'Pandoc',
      '<a href="#fn1" id="fnref1"><sup>1</sup></a>',
      '<section><hr><ol><li id="fn1"><p>Twice.<a href="#fnref1">↩︎</a></p></li></ol></section>',
    ],
    [
      'a wiki',
      '<sup id="r"><a href="#n">[1]</a></sup>',
      '<ol><li id="n"><a href="#r">^</a> Twice.</li></ol>',
    ],
  ])('keeps a footnote as %s writes it, unless its mark is hidden', async (_, mark, note) => {
    const shown = await imported('a.html', `<p>Tides turn.${mark}</p>${note}`)
    expect(shown.files['text.md']).toBe('Tides turn.[^1]\n\n[^1]: Twice.\n')
    const hidden = await imported('a.html', `<p>Tides turn.<span hidden>${mark}</span></p>${note}`)
    expect(hidden.files['text.md']).toBe('Tides turn.\n')
  })

  it('gives a note that two chapters cite to both', async () => {
    const { files, book } = await imported(
      'a.html',
      '<h1>A</h1><p>One<a id="m" href="#n">1</a></p><h1>B</h1><p>Two<a href="#n">1</a></p><p id="n">Note.<a href="#m">↑</a></p>',
    )
    expect(files['01-a.md']).toContain('[^1]: Note.')
    expect(files['02-b.md']).toContain('[^1]: Note.')
    expect(book.diagnostics).toEqual([])
  })

  it('names a chapter, and links to it, without the mark of its footnote', async () => {
    const { files, book } = await imported(
      'a.html',
      '<h1>A</h1><p><a href="#b">On</a></p><h1 id="b">B<a id="m" href="#n">1</a></h1><p id="n">Note.<a href="#m">↑</a></p>',
    )
    expect(files['01-a.md']).toContain('[On](02-b.md#b)')
    expect(book.diagnostics).toEqual([])
  })

  it('does not take a numbered paragraph of a gamebook for a footnote', async () => {
    const { all } = await imported(
      'a.html',
      '<h1>Cave</h1><p id="a">Turn to <a href="#b">2</a>.</p><p id="b">You drown, or go to <a href="#a">1</a>.</p>',
    )
    expect(all).toContain('Turn to [2](#cave).\n\nYou drown, or go to [1](#cave).')
  })

  it.each([
    [
      'Google Docs',
      '<sup><a href="#cmnt1" id="cmnt_ref1">[a]</a></sup>',
      '<div><p><a href="#cmnt_ref1" id="cmnt1">[a]</a>A kraken?</p><p>Yes, kraken.</p></div>',
    ],
    [
      'Word',
      '<a href="#_msocom_1" name="_msoanchor_1">[AB1]</a>',
      '<div style="mso-element:comment-list"><hr class="msocomoff"><div style="mso-element:comment"><p>A kraken?</p></div></div>',
    ],
  ])('leaves out the comments of %s', async (_, mark, comment) => {
    const { files, dropped } = await imported('a.html', `<p>Row.${mark}</p>${comment}`)
    expect([files['text.md'], dropped]).toEqual(['Row.\n', { comment: 1 }])
  })

  it('keeps the sizes of pictures, and counts those that it cannot bring', async () => {
    const { elements, dropped } = await imported(
      'a.html',
      '<p><img src="map.png" style="width:2in"><img src="map.png" width="50%"><img src="gone.png"><img src="data:image/x-emf;base64,AA==">',
    )
    expect(elements('img').slice(0, 2)).toMatchObject([{ width: 192 }, { dataPercent: 50 }])
    expect(dropped).toEqual({ picture: 2 })
  })

  it.each([
    ['<meta charset="iso-8859-1">', [0x93, 0xe9, 0x94], '“é”'],
    ['<meta http-equiv=Content-Type content="text/html; charset=windows-1251">', [0xff], 'я'],
    ['<meta charset="Shift_JIS">', [0x8a, 0x43], '海'],
    ['<meta charset="windows-1252">', Buffer.from('é'), 'é'],
  ])('is read under %s', async (meta, bytes, text) => {
    const page = Buffer.concat([Buffer.from(`${meta}<p>`), Buffer.from(bytes), Buffer.from('.')])
    expect((await imported('a.html', page)).files['text.md']).toBe(`${text}.\n`)
  })

  it('is refused if it declares no charset, and is not UTF-8', async () => {
    await expect(imported('a.html', Buffer.from('<p>Café', 'latin1'))).rejects.toThrow(/as UTF-8/)
  })
})

it('shows the marks of other tools as a plain text typed them', async () => {
  const typed = 'Press ++ctrl++ for a :smile: at É^é^, ^*^ or ^^u^^, and $a\\frac$ $$a=b$$ <% x %>.'
  const { book } = await imported('a.txt', typed)
  expect(plainText(book.sections[0].content.children)).toBe(typed)
  expect(book.diagnostics).toEqual([])
})

describe('chapters', () => {
  it('of a plain text get files in their order', async () => {
    const { files } = await imported('a.txt', HARBOUR_TEXT)
    expect(Object.keys(files)).toEqual([
      'book.md',
      '01-making-a-rat.md',
      '02-boats.md',
      '03-friends.md',
    ])
  })

  it('of Markdown stay together, since a secret may reach across them', async () => {
    const text = '# Boats\n\n%% Ours.\n\n# Kraken\n\nIt waits. %%\n\n# Tides\n'
    expect((await imported('a.md', text)).files['text.md']).toBe(text)
  })
})
