import path from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { checkBook } from '@core/checks/check-book'
import { compileRules } from '@core/compile/compile-rules'
import { readBook } from '@main/files/read-book'
import { rulesBlock, table } from '../game'
import { temporaryFolder } from '../temporary-folder'

export const page = (settings, ...parts) =>
  [
    '---',
    ...Object.entries(settings).map(([name, value]) => `${name}: ${value}`),
    '---',
    ...parts,
    '',
  ].join('\n')

export const STARS = {
  'stars/book.md': page({ id: 'stars', title: 'Stars', version: '1.2.0' }, '# Stars'),
  'stars/making.md': [
    '# Making a seer\n',
    '## Colleges\n',
    'A College dot costs `College cost = 3` of your `Points = 12`.\n',
    table(
      'Colleges',
      'College | House | Omen',
      'Mast | Journeys | *Wind*',
      'Ewer | Serenity | Rain',
    ),
    rulesBlock(
      'budget Points',
      'for each of Colleges',
      '  rate this up to 3',
      '    pay with Points costing College cost',
      '  let Pool = this + 1',
    ),
    '## Luck\n',
    'Luck is [[Colleges|learned]]. Two dots cost `= College cost * 2`.\n',
    rulesBlock(
      'ruling Gritty as tick default no',
      'let Luck = if Gritty then 1 else 2',
      'choose Motto as text',
    ),
    '## Spells\n',
    '### Spark\n\n**Cost:** 1\n\nA light.\n',
    '### Gale\n\n**Cost:** 2\n\nA wind.\n',
    '## Words\n',
    '- **Omen**: a sign.\n- **House**: five Colleges.\n',
    '## Sheet\n',
    rulesBlock(
      'sheet',
      '  section "Study"',
      '    show Colleges',
      '  section "Fate"',
      '    show Luck',
      'example "Luck"',
      '  expect Luck is 2',
    ),
  ].join('\n'),
}

export async function openBook(location) {
  const source = await readBook(location)
  const book = compileBook(source)
  const rules = compileRules(book)
  const { diagnostics, examples } = checkBook(rules, source.characters)
  const faults = diagnostics.map(({ file, code }) => `${file} ${code}`)
  return { source, book, rules, diagnostics, examples, faults }
}

/** Opens the folder `house` on a shelf that also holds the game above. */
export const openShelf = (files) =>
  openBook(path.join(temporaryFolder({ ...STARS, ...files }), 'house'))

export const houseRules = (...parts) =>
  openShelf({ 'house/book.md': page({ id: 'house', extends: 'stars' }, '# Our rules\n', ...parts) })

/** Gives the rest of the test a clean profile and Documents folder, and returns where its books go. */
export function useProfile() {
  const folder = temporaryFolder()
  vi.stubEnv('RULEWRIGHT_USER_DATA', path.join(folder, 'profile'))
  vi.stubEnv('RULEWRIGHT_DOCUMENTS', folder)
  onTestFinished(() => void vi.unstubAllEnvs())
  return path.join(folder, 'Rulewright', 'Books')
}
