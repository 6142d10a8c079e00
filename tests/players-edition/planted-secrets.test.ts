import fc from 'fast-check'
import { expect, it } from 'vitest'
import { sourceOf } from '../book/books'
import { rulesBlock, table } from '../game'
import { outputsOf } from './outputs'

const indented = (text, marks) => text.replace(/^/gm, marks)

/** Each makes Markdown that holds a token, and may put more at the foot of the page. */
const CONTENTS = [
  (token) => [
    `\`\`\`statblock\nname: ${token}\nhp: 3\ntraits:\n- {name: ${token}, desc: x}\n\`\`\``,
  ],
  (token) => [`Words ${token} words.`],
  (token) => [`## ${token}\n\n- **${token}**: ${token}\n- **Other ${token}**: more`],
  (token) => [table(token, `${token} | Cost`, `${token} row | 1`)],
  (token) => [`A note.[^${token}]`, `[^${token}]: ${token}[^x${token}]\n\n[^x${token}]: ${token}`],
  (token) => [`![${token}](art/${token}.png) [x][${token}]`, `[${token}]: https://e.org/${token}`],
  (token) => [`\`N${token} = 3\`\n\n${rulesBlock(`track T${token} up to 3`)}`],
]
const BLOCK_HIDERS = [
  (text) => indented(`[!gm]\n${text}`, '> '),
  (text) => indented(`[!GM note]-\n\n${text}`, '> '),
  (text) => indented(`[!example]\nAloud.\n\n[!gm]\n${text}`, '> '),
  (text) => `${indented(`[!dm]\n${text}`, '> ')}\n\\page\n${indented('More.', '> ')}`,
  (text) => `\`\`\`\`ad-gm\n${text}\n\`\`\`\``,
  (text) => `::: gm\n${text}\n:::`,
  (text) => `!!! gm\n${indented(text, '    ')}`,
  (text) => `??? note "GM only"\n${indented(text, '    ')}`,
  (text) => `=== "For the GM"\n${indented(text, '    ')}`,
  (text) => `\`\`\`\`ad-note\ncollapse: open\ntitle: DM notes\n${text}\n\`\`\`\``,
  (text) => `\`\`\`\`admonish secret title="Plot"\n${text}\n\`\`\`\``,
  (text) => `\`\`\`\`{note} GM only\n${text}\n\`\`\`\``,
  (text) => `:::: {.sidebar .gm}\n${text}\n::::`,
  (text) => `:::tip[GM only]\n${text}\n:::`,
  (text) => `/// gm | Plot\n${text}\n///`,
  (text) => `{{monster,frame,gm\n${text}\n}}`,
  (text) => `<div class="descriptive gm">\n${text}\n</div>`,
  (text) => `%%\n${text}\n%%`,
  (text) => `<!--\n${text}\n-->`,
  (text) => `{% comment %}\n${text}\n{% endcomment %}`,
  (text) => `<div hidden>\n\n${text}\n\n</div>`,
]
const INLINE_HIDERS = [
  (token) => `%% ${token} [[a|b]] %%`,
  (token) => `%%${token}%%`,
  (token) => `<!-- ${token} -->`,
  (token) => `<span class="gm">${token}</span>`,
  (token) => `{% comment %}${token}{% endcomment %}`,
]
/** Each puts a secret beside an open token. */
const BLOCK_PLACES = [
  (open, secret) => `${open}\n\n${secret}`,
  (open, secret) => `${open}\n${secret}`,
  (open, secret) => `${secret}\n\n${open}`,
  (open, secret) => `<br>\n${secret}\n\n${open}`,
  (open, secret) => `<details>\n<summary>${open}</summary>\n${secret}\n</details>`,
  (open, secret) => `0. None\n1. ${open}\n${indented(secret, '   ')}\n2. Last`,
  (open, secret) => `- **Term**: ${open}\n\n${indented(secret, '  ')}`,
  (open, secret) => indented(`[!note]\n${open}\n\n${secret}`, '> '),
  (open, secret) => `!!! note "${open}"\n\n${indented(secret, '    ')}`,
  (open, secret) => `=== "Tab"\n${indented(`${open}\n\n${secret}`, '    ')}`,
  (open, secret) => `\`\`\`\`\`ad-tip\n${open}\n\n${secret}\n\`\`\`\`\``,
  (open, secret) => `\`\`\`\`\`admonish tip\n${open}\n\n${secret}\n\`\`\`\`\``,
  (open, secret) => `::::: tip\n${open}\n\n${secret}\n:::::`,
  (open, secret) => `{{monster\n## ${open}\n\n${secret}\n}}`,
  (open, secret) => `Term\n:   ${open}\n\n${indented(secret, '    ')}`,
  (open, secret) => `### Entry ${open}\n\n**Cost:** 1\n\n${secret}`,
]
const INLINE_PLACES = [
  (open, secret) =>
    `\`\`\`statblock\nname: ${open} # ${secret}\ngm_notes:\n  - ${secret}\nhp: '3 %% ${secret.match(/Secret\d+z/)} %%'\n\`\`\``,
  (open, secret) => `Roll d%% for.${secret} ${open}`,
  (open, secret) => `### Title ${open} ${secret}`,
  (open, secret) => `| A | B |\n|-|-|\n| x ${secret} | ${open} |`,
  (open, secret) => `<table><tr><th>H</th></tr><tr><td>${open} ${secret}</td></tr></table>`,
]
const PAGE_MARKS = ['draft: true', 'publish: false', 'gm: yes']
/** Each brings another page into this one. */
const BORROWERS = [
  (name) => `![[${name}]]`,
  (name) => `# ![[${name}]]`,
  (name) => `- ![[${name}#^part]]`,
  (name) => `{{#include ${name}.md}}`,
  (name) => `--8<-- "${name}.md"`,
]
const INCLUDERS = BORROWERS.slice(-2)

const among = (list) => fc.nat(list.length - 1).map((index) => list[index])
const planting = fc.oneof(
  fc.record({ content: among(CONTENTS), hide: among(BLOCK_HIDERS), place: among(BLOCK_PLACES) }),
  fc.record({ hide: among(INLINE_HIDERS), place: among(INLINE_PLACES) }),
  fc.record({ content: among(CONTENTS), mark: among(PAGE_MARKS) }),
  fc.record({ borrow: among(BORROWERS), mark: among(PAGE_MARKS) }),
  fc.record({ borrow: among(BORROWERS), content: among(CONTENTS), hide: among(BLOCK_HIDERS) }),
  fc.record({ include: among(INCLUDERS), hide: among(BLOCK_HIDERS) }),
)

function plantedBook(plantings, lineEnd) {
  const [pages, blocks, foot, images] = [{}, [], [], []]
  plantings.forEach(
    ({ content = (token) => [token], hide, place, mark, borrow, include }, index) => {
      const [secret, open] = [`Secret${index}z`, `Open${index}z`]
      const [text, notes = ''] = content(secret)
      images.push(`art/${secret}.png`)
      if (include) {
        pages[`${secret}.md`] = text
        return blocks.push(open, hide(include(secret)), 'Between.')
      }
      if (borrow) {
        const page = `Page${index}z`
        if (mark) pages[`${secret}.md`] = `---\n${mark}\n---\n${text} ^part\n`
        else pages[`${page}.md`] = `Shown. ^part\n\n${hide(text)}\n\n${notes}\n`
        return blocks.push(open, borrow(mark ? secret : page), 'Between.')
      }
      if (mark) pages[`${secret}.md`] = `---\n${mark}\n---\n# ${secret}\n\n${text}\n\n${notes}\n`
      else foot.push(notes)
      blocks.push(mark ? `See [${open}](${secret}.md).` : place(open, hide(text)), 'Between.')
    },
  )
  const rules = rulesBlock('budget Points = 1', 'rate Patron up to 2', '  pay with Points')
  pages['book.md'] = ['# Patron', rules, ...blocks, ...foot].join('\n\n').replaceAll('\n', lineEnd)
  const text =
    'rulewright: 1\nname: Ann\nbook: { id: t }\ndots: { Patron: { Points: 1 } }\nend: true'
  const characters = [{ path: 'characters/ann.character', text }]
  return sourceOf(pages, { images, characters })
}

it('no output has a token from a secret place, and the book’s outputs have every open one', async () => {
  const books = fc.tuple(fc.array(planting, { minLength: 1, maxLength: 6 }), among(['\n', '\r\n']))
  await fc.assert(
    fc.asyncProperty(books, async ([plantings, lineEnd]) => {
      const source = plantedBook(plantings, lineEnd)
      const outputs = await outputsOf(source)
      const tokens = plantings.map((_, index) => `Open${index}z`)
      for (const [name, output] of Object.entries(outputs)) {
        expect(output.match(/secret\d+z/gi), name).toBeNull()
        if (name.endsWith('sheet')) continue
        expect(
          tokens.filter((token) => !output.includes(token)),
          name,
        ).toEqual([])
      }
      expect((await outputsOf(source, true)).shared).toMatch(/Secret0z/)
    }),
    { seed: 11, numRuns: Number(process.env.RULEWRIGHT_FUZZ_RUNS ?? 150) },
  )
})
