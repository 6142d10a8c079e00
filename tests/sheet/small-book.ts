import { expect } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { compileRules } from '@core/compile/compile-rules'

const KINS = 'Table: Kins\n\n| Kin | Most |\n|---|---|\n| Mouse | 3 |\n| Hare | 5 |\n| Bear | 8 |'

/** A book that asks for a Kin, with these further rules and then this prose. */
export function smallBook(lines, prose = '') {
  const text = `# Game\n\n${KINS}\n\n\`\`\`rules\nchoose Kin from Kins\n${lines}\n\`\`\`\n\n${prose}\n`
  return { name: 'game', files: [{ path: 'game.md', text }], characters: [], diagnostics: [] }
}

export function rulesOf(lines, prose = '') {
  const rules = compileRules(compileBook(smallBook(lines, prose)))
  expect(rules.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([])
  return rules
}
