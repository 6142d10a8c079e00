import { fileURLToPath } from 'node:url'
import { Manuscript, withChanges } from '@core/authoring/manuscript'
import { compileBook } from '@core/book/compile-book'
import { checkBook } from '@core/character/check-book'
import { compileRules } from '@core/rules/compile-rules'
import { readBook } from '@main/files/read-book'
import { noteUsesInExamples } from '@core/authoring/meaning'

/** A book as the editor holds it. */
function desk(source) {
  const rules = compileRules(compileBook(source))
  noteUsesInExamples(rules, source.characters)
  const manuscript = new Manuscript(source.files, rules.book)
  return {
    source,
    rules,
    manuscript,
    text: source.files.map(({ text }) => text).join('\n'),
    check: () => checkBook(rules, source.characters).diagnostics,
    after: (changes) => desk({ ...source, files: withChanges(source.files, changes) }),
    /** The line that holds `marked`, and the offset of its `^`. */
    at(marked) {
      const words = marked.replace('^', '')
      const line = source.files
        .flatMap(({ path }) => manuscript.linesOf(path))
        .find(({ text }) => text.includes(words))
      return [line, line.from + line.text.indexOf(words) + marked.indexOf('^')]
    },
  }
}

export const deskOf = (...parts) =>
  desk({
    name: 'game',
    files: [{ path: 'game.md', text: parts.join('\n') }],
    characters: [],
    diagnostics: [],
  })

export const oniDesk = async () =>
  desk(await readBook(fileURLToPath(new URL('../../rules-data/oni', import.meta.url))))
