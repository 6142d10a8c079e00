import { expect, it } from 'vitest'
import { parseStatement } from '@core/syntax/parse-statement'
import { STATEMENTS, VERBS, definitionOfLine } from '@core/syntax/statements'

const at = { file: 'game.md', line: 1, column: 1, sectionId: '' }

it.each(VERBS)('the grammar and the editor both read the sample of "%s" as that', (verb) => {
  const { sample } = STATEMENTS[verb]
  expect(parseStatement({ text: sample, at, margin: 1 }).verb).toBe(verb)
  expect(definitionOfLine(sample)).toBe(STATEMENTS[verb])
})
