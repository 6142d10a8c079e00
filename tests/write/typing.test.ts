import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { insertBookLink, insertCallout, toggleMark } from '@renderer/write/format/format-commands'
import { Editor } from './editor'
import { acceptMarks, overtype, TUTORIAL_STEPS } from './typist'

const F = '```'
const BLOCKS = {
  'a table': '| Item | Cost |\n| --- | --- |\n| Rope | 2 |\n| Lamp | 5 |',
  'an aligned table': '| Item | Cost |\n| ---- | ---: |\n| Rope |    2 |\n| Lantern | 15 |',
  'a tight table': '|a|b|\n|-|-|\n|1|2|\n|3|4|',
  'a table with empty cells': '| a | b |\n|:--|--:|\n| | 2 |\n| | |\n| x \\| y | |',
  'a table with no outer bars': 'Item | Cost\n--- | ---\nRope | 2\nOil lamp | 5',
  'a table with no closing bars': '| Item | Cost\n| --- | ---\n| Rope | 2\n| Lamp | 5',
  'a table of one column': '| Item |\n| --- |\n| Rope |\n## Next',
  'a table with a name under it': '| Item |\n| --- |\n| Rope |\n^gear',
  'a table in a comment': '%%\n\n| Item |\n| --- |\n| Rope |\n%%',
  'a table in a callout': '> [!gm]\n> | a | b |\n> | - | - |\n> | 1 | 2 |\n>\n> Done.',
  'a table in an item': '- Gear\n\n  | a | b |\n  | - | - |\n  | 1 | 2 |',
  'a ladder': '0. Nothing\n1. A hut\n2. A tower',
  'a ladder with gaps': '0. Nothing\n2. 10 huts\n5. 1.5 towers\n10. A city',
  'steps that are all 1': '1) Roll\n1) Add\n1) Compare',
  'a loose list': '1. Roll\n\n2. Add\n\n   Twice.\n\n3. Compare',
  bullets: '- **Rope**: long\n- *Lamp*\n- -2 to hit\n* Other\n+ Third',
  'nested items': '- a\n  - b\n    1. c\n    2. d\n  - e\n- f',
  'wrapped items': '- One that\n  wraps\n  twice\n- Two',
  tasks: '- [ ] Rope\n- [x] Lamp\n- [ ] [[Link]]\n- Plain',
  'a list before a heading': '- a\n## Next\n- b\n> Quote',
  'a hard break': '> One  \n> Two',
  callouts: '> [!note] Title\n> One\n>\n> - a\n>   - b\n>\n> > Inner\n> > more\n>\n> Last',
  'a callout in an item': '1. Step\n   > [!tip]\n   > Go\n2. Next',
  rules: `${F}rules\nfor each of Skills\n  rate this up to 3\n    pay with Points\n  let A = 1\nlet B = 2\n${F}\n## Next`,
  'rules with no lines under them': `${F}rules\nrate Luck up to 5\nrate Wit up to 5\nlet A = 1\n${F}`,
  'continued rules': `${F}rules\nrequire A: B > 1\n  else "No."\nshow A\n\n// Why\nexample "A"\n  given B = 1\n  expect legal\nexample "B"\n  expect legal\n${F}`,
  'an action': `${F}rules\naction Hit\n  if A > 1\n    say "Yes"\n  otherwise\n    say "No"\naction Rest\n  refill A\n${F}`,
  'rules in a callout': `> [!gm]\n> ${F}rules\n> for each of Skills\n>   rate this\n>     pay with Points\n>\n> let A = 1\n> ${F}\n> After.`,
  'rules in an item': `- Skills\n  ~~~rules\n  example "A"\n    expect legal\n  ~~~\n- Next`,
  'other code': `${F}yaml\na:\n  - b\n  - c\nd: {\n}\n| a |\n1. x\n> y\n${F}`,
  'a fence in a fence': `${F}\`markdown\n${F}rules\nsheet\n  show A\n${F}\n${F}\``,
  HTML: '<div class="wide">\n  <b>Bold</b>\n</div>',
  breaks: '- a\n***\n- b\n---\n* * *\nText',
}
const FRONT_MATTER =
  '---\ntitle: Tides\nchapters:\n  - a.md\n  - b.md\nlanguage: en\ntags:\n- x\n---\n'
const CHAPTERS = ['templates/point-buy/characters.md', 'rules-data/oni/sheet.md']

describe.each([
  ['types over', overtype],
  ['accepts', acceptMarks],
])('a writer who %s the marks', (_, typist) => {
  it.each([
    ...Object.entries(BLOCKS).map(([name, block]) => [name, `${block}\n\nAfter it.\n`]),
    ['front matter', `${FRONT_MATTER}\n# Tides`],
    ['the tutorial', TUTORIAL_STEPS.join('\n')],
    ...CHAPTERS.map((file) => [file, readFileSync(file, 'utf8')]),
  ])('gets exactly %s', async (_, text) => {
    const editor = new Editor()
    await typist(editor, text)
    expect(editor.text).toBe(text)
  })
})

it('gives exactly any blocks in any order, whichever marks are accepted', async () => {
  const blocks = fc.array(fc.constantFrom(...Object.values(BLOCKS)), { minLength: 2, maxLength: 3 })
  const property = fc.asyncProperty(blocks, fc.infiniteStream(fc.boolean()), async (some, coin) => {
    const [editor, text] = [new Editor(), `${some.join('\n\n')}\n\nEnd`]
    await acceptMarks(editor, text, () => coin.next().value)
    expect(editor.text).toBe(text)
  })
  await fc.assert(property, { seed: 11, numRuns: 60 })
})

it.each([
  ['a ladder', '0. Nothing\nA hut\nA tower\n\nEnd', '0. Nothing\n1. A hut\n2. A tower\n\nEnd'],
  ['tasks', '- [x] a\nb\n[x] c', '- [x] a\n- [ ] b\n- [x] c'],
  ['a list in a callout', '> [!note]\n- a\nb\n- c\n\nEnd', '> [!note]\n> - a\n> - b\n> - c\n\nEnd'],
  ['settings', '---\nchapters:\n  - a\nb\nid: x\n---', '---\nchapters:\n  - a\n  - b\nid: x\n---'],
  ['levels by Tab', '1. a\n\tb\nc\n⇤d', '1. a\n   1. b\n   2. c\n2. d'],
  ['her own mark after Tab', '> 1. a\n\t- b\n⇤c', '> 1. a\n>    - b\n> 2. c'],
  ['a second line of an item', '1. a↵b', '1. a\n   b'],
  ['a mark that she takes back', '- a\n1⌫- b', '- a\n- b'],
  [
    'rules',
    `${F}rules\nfor each of A\nrate this\npay with B\nshow A\n${F}\n# H`,
    `${F}rules\nfor each of A\n  rate this\n    pay with B\nshow A\n${F}\n# H`,
  ],
  [
    'a sheet',
    `${F}rules\nsheet\nsection "A"\nshow A\nsection "B"\nshow B\n${F}`,
    `${F}rules\nsheet\n  section "A"\n    show A\n  section "B"\n    show B\n${F}`,
  ],
  [
    'a choice of steps',
    `${F}rules\naction A\nif B\nstop\notherwise\nstop\n⌫${F}`,
    `${F}rules\naction A\n  if B\n    stop\n  otherwise\n    stop\n${F}`,
  ],
  [
    'rules in a callout',
    `> ${F}rules\nexample "A"\nexpect legal\n\nlet A = 1\n\telse 2\n${F}\n\nEnd`,
    `> ${F}rules\n> example "A"\n>   expect legal\n>\n> let A = 1\n>   else 2\n> ${F}\n\nEnd`,
  ],
  [
    'cells by Tab',
    '| Item | Cost |\n|-|-|\nRope\t2\nLantern\t5\n\nEnd',
    '| Item    | Cost |\n| ------- | ---- |\n| Rope    | 2    |\n| Lantern | 5    |\n\nEnd',
  ],
  ['no row after a last Enter', '| a |\n| - |\n| 1 |\n', '| a |\n| - |\n| 1 |\n'],
  ['a row with no first cell', '|a|b|\n|-|-|\n\t2', '| a | b |\n| - | - |\n|   | 2 |'],
  [
    'cells by inner bars, then a whole row',
    '| Item | Cost |\n|-|-|\nRope | 2\nOil | 1\n| Lamp | 5 |',
    '| Item | Cost |\n| ---- | ---- |\n| Rope | 2    |\n| Oil  | 1    |\n| Lamp | 5 |',
  ],
])('fills in the marks of %s', (_, keys, text) => {
  expect(new Editor().type(keys).text).toBe(text)
})

it.each([
  ['renumbers after a new step', '1. a‸\n2. b\n3. c\n7. d', '\nx', '1. a\n2. x\n3. b\n4. c\n7. d'],
  ['renumbers after a split', '1. a‸ b\n2. c', '\n', '1. a\n2. b\n3. c'],
  ['keeps ratings if the number is not taken', '0. a‸\n1. b', '\n\nx', '0. a\n\nx\n1. b'],
  ['keeps ratings under her own number', '0. a‸\n1. b', '\n5. x', '0. a\n5. x\n1. b'],
  ['moves an item down whole', 'a\n\n‸- b', '\n', 'a\n\n\n- b'],
  ['ends a list at an empty item', '- a\n- ‸', '\nx', '- a\n\nx'],
  ['keeps an empty quoted line', '> a\n>‸', '\nx', '> a\n>\n> x'],
  [
    'adds a row between two, and overwrites none',
    '| a | b |\n| - | - |\n| 1 | 2 |‸\n| 5 | 6 |',
    '\n| 3 | 4 |',
    '| a | b |\n| - | - |\n| 1 | 2 |\n| 3 | 4 |\n| 5 | 6 |',
  ],
  [
    'adds the first row under the dashes',
    '| a | b |‸\n| - | - |\n| 5 | 6 |',
    '\n| 3 | 4 |',
    '| a | b |\n| - | - |\n| 3 | 4 |\n| 5 | 6 |',
  ],
])('in a text that is there, Enter %s', (_, before, keys, after) => {
  expect(new Editor(before).type(keys).text).toBe(after)
})

it('lets pasted lines bring their own marks', () => {
  const pasted = (before, text) => new Editor(before).type('\n').insert(text, 'input.paste').text
  expect(pasted('- a‸', '- b\n- c')).toBe('- a\n- b\n- c')
  expect(pasted('- a‸', 'b')).toBe('- a\n- b')
  const table = '| a | b |\n| - | - |'
  expect(pasted(`${table}‸`, '| 1 | 2 |\n| 3 | 4 |')).toBe(`${table}\n| 1 | 2 |\n| 3 | 4 |`)
})

it.each([
  [insertBookLink, 'Tides]] rise', '[[Tides]] rise'],
  [insertCallout('tip'), '> Row', '> [!tip]\n> Row\n'],
  [insertBookLink, 'Tides', '[[Tides]]'],
  [toggleMark('**', 'StrongEmphasis'), 'very** much*', '**very** much*'],
  [toggleMark('`', 'InlineCode'), '= A` b', '`= A` b'],
])('does not double the marks that a command added (%#)', (command, keys, text) => {
  const editor = new Editor()
  command(editor)
  expect(editor.type(keys).text).toBe(text)
})
