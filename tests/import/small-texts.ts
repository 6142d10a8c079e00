import { strToU8, zipSync } from 'fflate'
import { lines } from '../book/books'

/** A game as its writer typed it, with no markup and no rules blocks. */
export const HARBOUR_TEXT = lines(
  ...[
    'Harbour Rats',
    '',
    'We are the ones who row out after dark, when the lamps on the quay are low.',
    '',
  ],
  ...['Making a Rat', '', 'Take the steps in order, and ask the table when you are unsure.', ''],
  ...[
    '1. Choose Your Boat',
    '',
    'Every rat has a boat, and loves it better than her own mother.',
    '',
  ],
  ...['Skiff: quick and quiet', 'Barge: slow and roomy', ''],
  ...[
    '2. Learn Your Skills',
    '',
    'Share five points among Rowing and Lying, and no more than that.',
    '',
  ],
  ...['Boats', '', 'Boat\tPaint', 'Skiff\tGrey', 'Barge\tGreen', ''],
  ...['Friends', '', '0. Nobody.', '1. A ferryman.', '2. The harbour master.'],
)

const FENCE = '```'

/** The same game as a working book, in other words. */
export const HARBOUR_RULES = {
  'book.md': lines(
    '---',
    'id: tides',
    'title: Salt and Tides',
    'version: 2',
    'credits: The harbour club',
    '---',
  ),
  'rules.md': lines(
    ...[
      '# Creation',
      '',
      '## Your boat',
      '',
      'Choose a boat, and hire `= Hands` hands.',
      '',
      'Table: Boats',
      '',
    ],
    ...['| Boat | Crew |', '| - | - |', '| Skiff | 2 |', '| Barge | `= Skill points + 1` |', ''],
    ...[
      `${FENCE}rules`,
      'choose Boat from Boats default Skiff',
      'let Hands = Boat.Crew',
      FENCE,
      '',
    ],
    ...['## Skills', '', 'Place `Skill points = 5` points among Rowing and Lying.', ''],
    ...['Table: Skills', '', '- **Rowing**: going.', '- **Lying**: staying.', ''],
    ...[
      '> [!ruling] A ceiling',
      '> No skill passes `Ceiling = 4`, whatever [[Your boat|you sail]].',
      '',
    ],
    ...[
      `${FENCE}rules`,
      'budget Skill points',
      'for each of Skills',
      '  rate this up to Ceiling',
      '    pay with Skill points',
      '',
    ],
    ...['example "Ann is ready"', '  given character "ann"', '  expect legal', FENCE, ''],
    ...['# Weather', '', 'Storms blow for `Storm days = 3` days.'],
  ),
  'characters/ann.character': lines(
    ...['rulewright: 1', 'name: Ann', 'book: { id: tides }', 'answers: { Boat: Barge }', 'dots:'],
    ...['  Skills.Rowing: { Skill points: 3 }', '  Skills.Lying: { Skill points: 2 }', 'end: true'],
  ),
}

export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
)

const OFFICE = 'http://schemas.openxmlformats.org'

export const wordParagraph = (text, properties = '', run = '') =>
  `<w:p><w:pPr>${properties}</w:pPr><w:r><w:rPr>${run}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r></w:p>`

export const WORD_PICTURE = `<w:p><w:r><w:pict><v:shape><v:imagedata r:id="map"/></v:shape></w:pict></w:r></w:p>`

export const wordFile = (body, parts = {}) =>
  zipSync({
    '[Content_Types].xml': strToU8(
      `<Types xmlns="${OFFICE}/package/2006/content-types"><Default Extension="png" ContentType="image/png"/></Types>`,
    ),
    'word/document.xml': strToU8(
      `<w:document xmlns:w="${OFFICE}/wordprocessingml/2006/main" xmlns:r="${OFFICE}/officeDocument/2006/relationships" xmlns:v="urn:schemas-microsoft-com:vml"><w:body>${body}</w:body></w:document>`,
    ),
    'word/_rels/document.xml.rels': strToU8(
      `<Relationships xmlns="${OFFICE}/package/2006/relationships"><Relationship Id="map" Type="${OFFICE}/officeDocument/2006/relationships/image" Target="media/map.png"/></Relationships>`,
    ),
    'word/media/map.png': PIXEL,
    ...parts,
  })
