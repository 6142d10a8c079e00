import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { runExamples } from '@core/actions/examples'
import { parseCharacter } from '@core/character/file-format'
import { player, rulesOf } from '../game'

const page = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8')
const rules = rulesOf(page('manual/reference/language'))

it('the language reference is a book with no errors, whose examples pass', () => {
  expect(rules.diagnostics).toEqual([])
  expect(runExamples(rules, [])).toMatchObject({ passed: 1, failed: 0, diagnostics: [] })
})

it('the sample character file belongs to that book', () => {
  const [, sample] = /```yaml\n(.*?)```/s.exec(page('development/file-formats'))
  expect(player(rules, parseCharacter(sample, 'sample')).values).toMatchObject({
    Speed: 7,
    Age: 22,
  })
})
