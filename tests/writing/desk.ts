import { fileURLToPath } from 'node:url'
import { BookText, withChanges } from '@core/writing/edits/book-text'
import { compileBook } from '@core/compile/compile-book'
import { checkBook } from '@core/checks/check-book'
import { compileRules } from '@core/compile/compile-rules'
import { readBook } from '@main/files/read-book'
import { noteUsesInExamples } from '@core/writing/assist/meaning'

/** A book as the editor holds it. */
function desk(source) {
  const rules = compileRules(compileBook(source))
  noteUsesInExamples(rules, source.characters)
  const manuscript = new BookText(source.files, rules.book)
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
