import { expect, it } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { compileExcerpt } from '@core/compile/excerpt'

const voyages = Array.from(
  { length: 60 },
  (_, n) => `## Voyage ${n}\r\n\r\n### Log ${n}\r\n\r\n${'The tide turns. '.repeat(40)}\r\n`,
)
const source = {
  name: 'folder',
  characters: [],
  diagnostics: [],
  files: [
    { path: 'a.md', text: '# Appendix\n\nLast.\n' },
    { path: 'book.md', text: '---\ntitle: Tides\nchapters: [z, a]\n---\n\nWelcome.\n' },
    { path: 'z.md', text: `# Voyages\r\n\r\n${voyages.join('\r\n')}` },
  ],
}
const whole = compileBook(source)
const placed = (sections) =>
  sections.map(({ title, file, line, depth }) => [title, file, line, depth])

it('opens as the whole book does, and stops after a screenful', () => {
  const { info, sections } = compileExcerpt(source)
  expect(info).toEqual(whole.info)
  expect(sections.length).toBeGreaterThan(5)
  expect(sections.length).toBeLessThan(30)
  expect(placed(sections)).toEqual(placed(whole.sections.slice(0, sections.length)))
})

it('resumes at a section, with the lines and depths of the whole book', () => {
  const at = whole.sections.findIndex(({ title }) => title === 'Log 40')
  const section = whole.sections[at]
  const { sections } = compileExcerpt(source, { section, line: section.line })
  expect(placed(sections.slice(0, 5))).toEqual(placed(whole.sections.slice(at, at + 5)))
})

it('opens at the beginning if the file to resume in has gone', () => {
  const start = { section: { file: 'gone.md', line: 9, depth: 2 }, line: 9 }
  expect(compileExcerpt(source, start)).toEqual(compileExcerpt(source))
})

const houseRules = {
  ...source,
  files: [
    {
      path: 'ours.md',
      text: '---\ntitle: Our Tides\nextends: tides\n---\n\nWe sail by night.\n\n## Voyage 0\n\nNo tide.\n',
    },
  ],
  bases: [
    {
      ...source,
      id: 'tides',
      location: 'tides',
      files: source.files.map((file) => ({
        ...file,
        text: file.text.replace('title: Tides', "title: Tides\naccent: '#123456'"),
      })),
    },
  ],
}

it('opens house rules at their own first section, in the colour of their base', () => {
  const laid = compileBook(houseRules)
  const [section] = laid.sections
  for (const start of [undefined, { section, line: section.line }]) {
    const { info, sections } = compileExcerpt(houseRules, start)
    expect(info).toEqual({ ...laid.info, title: 'Our Tides', accent: '#123456' })
    expect(sections).toEqual([section])
  }
})

it('shows no passage that house rules may have changed', () => {
  const { sections } = compileBook(houseRules)
  for (const title of ['Voyage 0', 'Voyage 1']) {
    const section = sections.find((each) => each.title === title)
    expect(compileExcerpt(houseRules, { section, line: section.line })).toBeUndefined()
  }
})
