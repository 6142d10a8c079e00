import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { checkBook } from '@core/checks/check-book'
import { deriveSheet } from '@core/character/derive-sheet'
import { parseCharacter } from '@core/character/file-format'
import { quoteValue } from '@core/character/quote'
import { borrowRules, planBorrowing } from '@core/writing/borrow/borrow-rules'
import { compileRules } from '@core/compile/compile-rules'
import { readBook } from '@main/files/read-book'
import { borrowInto } from '@main/import/borrow-into'
import { lines, markupOf, sourceOf } from '../book/books'
import { rulesBlock, table } from '../game'
import { outputsOf } from '../players-edition/outputs'
import { temporaryFolder } from '../temporary-folder'
import { draftOf, sourceFrom } from './imports'
import { HARBOUR_RULES, HARBOUR_TEXT } from './small-texts'

const lentBook = () => readBook(temporaryFolder(HARBOUR_RULES))
const herBook = async () => sourceFrom(await draftOf(HARBOUR_TEXT))

async function borrowed(source, mapping?) {
  const lent = await lentBook()
  const result = borrowRules(source, lent, mapping ?? planBorrowing(source, lent).mapping)
  const rules = compileRules(compileBook(result))
  const ann = parseCharacter(result.characters[0].text, 'ann')
  return { result, rules, ann, sheet: deriveSheet(rules, ann) }
}

describe('using the rules of another book', () => {
  it('makes her sections the steps, with a clean check and the example character', async () => {
    const { result, rules, ann, sheet } = await borrowed(await herBook())
    expect(sheet.steps.map(({ title }) => title)).toEqual([
      '1. Choose Your Boat',
      '2. Learn Your Skills',
    ])
    expect(checkBook(rules, result.characters)).toMatchObject({
      diagnostics: [],
      examples: { passed: 1, failed: 0 },
    })
    expect([ann.book.id, sheet.status]).toEqual(['mine', 'legal'])
  })

  it('reads the borrowed table, and leaves hers of the same name as it is', async () => {
    const { rules, sheet } = await borrowed(await herBook())
    expect(sheet.values.Hands).toBe(6)
    expect(rules.members.find(({ name }) => name === 'Hands').shown).toBe(true)
    const boats = rules.book.tables.filter(({ name }) => name === 'Boats')
    expect(boats.map(({ columns }) => columns[1])).toEqual(['Crew', 'Paint'])
  })

  it('adds only boxes and headings to her lines', async () => {
    const source = await herBook()
    const own = ({ files }) =>
      files.flatMap(({ text }) => text.split('\n')).filter((line) => /^[^>]/.test(line))
    expect(own((await borrowed(source)).result)).toEqual([
      ...own(source),
      '## Appendix: borrowed rules',
      '### Weather',
    ])
  })

  it('carries rulings and the credit, and puts what has no place in an appendix', async () => {
    const markup = markupOf((await borrowed(await herBook())).rules.book)
    expect(markup).toMatch(/dataCallout=ruling>.*A ceiling.*whatever you sail/)
    expect(markup).toMatch(/Salt and Tides, version 2\. The harbour club.*Storms blow for/)
  })

  it('replaces what was borrowed before', async () => {
    const source = await herBook()
    const first = await borrowed(source, {})
    expect(first.sheet.steps.map(({ title }) => title)).toEqual(['Your boat', 'Skills'])
    expect((await borrowed(first.result)).result).toEqual((await borrowed(source)).result)
  })

  describe('a second time', () => {
    const withText = (source, change) => ({
      ...source,
      files: source.files.map(({ path, text }) => ({ path, text: change(text) })),
    })
    const textOf = ({ files }) => files.map(({ text }) => text).join('')
    const edited = async (change = (text) => text) => {
      const { result } = await borrowed(await herBook())
      return withText(result, (text) => change(text).replace('> budget Skill', '> // Mine\n$&'))
    }
    const revised = async () =>
      withText(await lentBook(), (text) => text.replace('budget Skill', 'let New = 1\n$&'))

    it('keeps her edits, and her comment under a callout', async () => {
      const source = await edited((text) => text.replace(/\n## Appendix/, '\n%% note %%\n$&'))
      const { conflicts, mapping } = planBorrowing(source, await lentBook())
      expect(conflicts).toEqual([])
      expect(textOf(borrowRules(source, await lentBook(), mapping))).toMatch(/Mine\n> budget/)
      expect(textOf(borrowRules(source, await lentBook(), mapping))).toContain('%% note %%')
    })

    it('takes the lender’s changes where she made none', async () => {
      const [{ result }, lent] = [await borrowed(await herBook()), await revised()]
      const { conflicts, mapping } = planBorrowing(result, lent)
      expect(conflicts).toEqual([])
      expect(textOf(borrowRules(result, lent, mapping))).toContain('let New')
    })

    it.each([
      ['where both changed', (text) => text],
      ['in a callout of release 0.1', (text) => text.replace(/\[!borrowed\|\w+/g, '[!borrowed')],
    ])('shows a conflict %s, and keeps hers unless she lets it go', async (_, change) => {
      const [source, lent] = [await edited(change), await revised()]
      const { conflicts, mapping } = planBorrowing(source, lent)
      expect(conflicts).toMatchObject([
        { yours: expect.stringContaining('// Mine'), theirs: expect.stringContaining('let New') },
      ])
      expect(textOf(borrowRules(source, lent, mapping)).match(/\/\/ Mine|let New/g)).toEqual([
        '// Mine',
      ])
      const taken = borrowRules(source, lent, mapping, [conflicts[0].title])
      expect(textOf(taken).match(/\/\/ Mine|let New/g)).toEqual(['let New'])
    })
  })

  it('keeps the lender’s secrets marked, and their headings out', async () => {
    const culprits = table('Culprits', 'Who | Did', 'Innkeeper | SECRET')
    const lent = sourceOf({
      'a.md': lines('# Calling', rulesBlock('choose Calling as text'), '- **A**: b %% SECRET %%'),
      'b.md': lines('---', 'gm: true', '---', '# SECRET', '', culprits),
    })
    const result = borrowRules(sourceOf('# Mine\n\nWords.\n'), lent, {})
    expect(JSON.stringify(await outputsOf(result))).not.toContain('SECRET')
    expect(compileBook(result).tables.map(({ name }) => name)).toContain('Culprits')
  })

  it('writes borrowed numbers as her book writes them', () => {
    const prices = table('Boats', 'Boat | Price', 'Cog | 2,500', 'Raft | 0.5')
    const lent = sourceOf(lines('# Boats', prices, '`Fleet = sum(Boats.Price)`'))
    const german = sourceOf(lines('---', 'language: de', 'decimals: comma', '---', '# Meins'))
    const rules = compileRules(compileBook(borrowRules(german, lent, {})))
    expect(quoteValue(rules, rules.book.values[0]).text).toBe('2\u00a0500,5')
  })

  it('lets a value that she has named stand', async () => {
    const { sheet } = await borrowed(sourceOf(lines('# Mine', '', 'Stop at `Ceiling = 3`.')))
    expect(sheet.status).toBe('legal')
    await expect(borrowed(sourceOf('Stop at `Ceiling = 1`.'))).rejects.toThrow(
      /nothing was changed/,
    )
  })

  it('refuses rules that clash with hers, and a book with nothing to lend', async () => {
    const clashing = sourceOf(lines('# Mine', '', '```rules', 'let Hands = 1', '```'))
    await expect(borrowed(clashing)).rejects.toThrow(/do not fit Test Game.*Hands/)
    expect(() => planBorrowing(clashing, sourceOf('Only words.'))).toThrow(/no rules/)
  })

  it('writes no example character through a link that leaves her book', async () => {
    const [folder, outside] = [temporaryFolder({ 'mine.md': '# Boats\n' }), temporaryFolder()]
    symlinkSync(outside, path.join(folder, 'characters'))
    vi.stubEnv('RULEWRIGHT_USER_DATA', temporaryFolder())
    await expect(borrowInto(folder, temporaryFolder(HARBOUR_RULES), {})).rejects.toThrow(
      /not a part of the book/,
    )
    expect(readdirSync(outside)).toEqual([])
  })

  it('keeps the mark and the line ends of her file', async () => {
    const typed = '\ufeff# Boats\r\n\r\nRow.\r\n'
    const folder = temporaryFolder({ 'mine.md': typed })
    vi.stubEnv('RULEWRIGHT_USER_DATA', temporaryFolder())
    await borrowInto(folder, temporaryFolder(HARBOUR_RULES), {})
    const saved = readFileSync(path.join(folder, 'mine.md'), 'utf8')
    expect(saved.slice(0, typed.length)).toBe(typed)
    expect(saved).toContain('> budget Skill points\r\n')
    expect(saved).not.toMatch(/[^\r]\n/)
  })
})
