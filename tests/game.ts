import { readFileSync } from 'node:fs'
import { compileBook } from '@core/compile/compile-book'
import { applyEdit } from '@core/character/apply-edit'
import { deriveSheet } from '@core/character/derive-sheet'
import { newCharacter } from '@core/engine/new-character'
import { compileRules } from '@core/compile/compile-rules'

export const rulesBlock = (...lines) => ['```rules', ...lines, '```', ''].join('\n')

export const table = (name, heading, ...rows) =>
  [`Table: ${name}`, '', heading, heading.replace(/[^|]+/g, ' --- '), ...rows]
    .map((line, index) => (index < 2 ? line : `| ${line} |`))
    .join('\n') + '\n'

export function rulesOf(...parts) {
  const files = [{ path: 'game.md', text: parts.join('\n') }]
  return compileRules(compileBook({ name: 'game', files, characters: [], diagnostics: [] }))
}

export const fixtureGame = (name) =>
  rulesOf(readFileSync(new URL(`fixtures/games/${name}.md`, import.meta.url), 'utf8'))

/** A character in the making, changed as the builder changes it. */
export function player(rules, stored = {}) {
  const self = {
    character: { ...newCharacter(rules), ...stored },
    edit(edit) {
      self.character = applyEdit(rules, self.character, edit)
      return self
    },
    answer: (path, answer) => self.edit({ type: 'answer', path, answer }),
    rate: (path, rating) => self.edit({ type: 'rate', path, rating }),
    roll: (path, ...faces) => self.edit({ type: 'roll', path, faces }),
    add(path, answers = {}) {
      self.edit({ type: 'addEntry', path })
      const entry = `${path}.${self.character.lists[path].at(-1)}`
      for (const [name, answer] of Object.entries(answers)) self.answer(`${entry}.${name}`, answer)
      return self
    },
    get sheet() {
      return deriveSheet(rules, self.character)
    },
    get values() {
      return self.sheet.values
    },
    /** Each problem that counts, as `code subject`. */
    get problems() {
      return self.sheet.problems
        .filter(({ severity }) => severity !== 'advice')
        .map(({ code, subject }) => `${code} ${subject}`)
    },
    spent: (name) => self.sheet.budgets.find(({ fullLabel }) => fullLabel === name).spent,
  }
  return self
}
