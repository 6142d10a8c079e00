import { snippet } from '@codemirror/autocomplete'
import { closeHoverTooltips } from '@codemirror/view'
import { LOST_NAME, illegalExamples } from '@core/checks/illegal-examples'
import { retypedAs, type LostName } from '@core/checks/lost-names'
import { BookText, type BookLine } from '@core/writing/edits/book-text'
import {
  columnAt,
  definitionOf,
  nameOf,
  noteUsesInExamples,
  targetAt,
  usesOf,
  nameAt,
} from '@core/writing/assist/meaning'
import { nameNumber as namedNumber, numberAt } from '@core/writing/assist/name-number'
import type { RulesPattern } from '@core/writing/assist/patterns'
import { quickFixesFor, type QuickFix } from '@core/writing/assist/quick-fixes'
import type { Renamed } from '@core/writing/assist/rename'
import { plainLines } from '@core/book/plain-lines'
import type { Character } from '@core/engine/character'
import type { Diagnostic, Position } from '@core/common/diagnostic'
import { nearestName } from '@core/common/names'
import type { Rules } from '@core/rules/model'
import { UserError } from '@core/common/user-error'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { useBookStore } from '../../book/book-store'
import { useCharacterStore } from '../../character/character-store'
import { useNoticeStore } from '../../shell/notice-store'
import { readableCharacter } from '../readable-character'
import { useWriteStore } from '../write-store'
import { useImpactStore } from './impact-store'
import { lineAt, rulesFenceAt } from './rules-language'

export type AssistTab = 'problems' | 'impact' | 'uses'

export const TREAT_AS_RENAME = 'Treat it as a rename…'

interface Cursor {
  rules: Rules
  line: BookLine
  offset: number
}

/** What the editor knows about the rules, and the commands that use it. */
export const useAssistStore = defineStore('assist', () => {
  const books = useBookStore()
  const characters = useCharacterStore()
  const impact = useImpactStore()
  const notices = useNoticeStore()
  const write = useWriteStore()

  const tab = shallowRef<AssistTab>()
  const uses = shallowRef<{ name: string; places: (Position & { text: string })[] }>()
  const renaming = shallowRef<{ name: string; renamed: Renamed; guess?: string }>()

  /** The book's own files as they were compiled, which is what its positions point into. */
  const manuscript = computed(() => {
    const files = books.source?.files.map(({ path, text }) => ({ path, text: plainLines(text) }))
    return files && books.book && new BookText(files, books.book)
  })
  /** True when the open file has not changed since then. */
  const isCurrent = computed(() => {
    const [doc, compiled] = [
      write.state?.doc,
      manuscript.value?.files.find(({ path }) => path === write.openFile),
    ]
    return (
      !compiled || (doc?.length === compiled.text.length && write.buffer?.text === compiled.text)
    )
  })

  function fixesFor(found: Diagnostic): QuickFix[] {
    // Its changes wait for the writer to say what the new name is.
    if (found.code === LOST_NAME) return [{ label: TREAT_AS_RENAME, changes: [] }]
    return manuscript.value ? quickFixesFor(manuscript.value, found) : []
  }

  /** Works the fix out again, since the text may have moved on since it was offered. */
  async function applyFix(found: Diagnostic, label: string): Promise<void> {
    const text = manuscript.value?.lineAt(found)?.text
    await write.compile()
    if (label === TREAT_AS_RENAME) return offerRename(found)
    const fix =
      manuscript.value?.lineAt(found)?.text === text &&
      fixesFor(found).find((each) => each.label === label)
    if (!fix) return notices.show('The text has changed since, so that fix was not made.')
    write.openAt(found)
    write.applyChanges(fix.changes, label)
  }

  function offerRename({ message }: Diagnostic): void {
    const all = books.rules ? illegalExamples(books.rules, books.source?.characters ?? []) : []
    const found = all.find(({ diagnostic }) => diagnostic.message === message)
    if (found) renameLost(found.lost)
    else notices.show('The text has changed since, so that fix was not made.')
  }

  function renameLost(lost: LostName): void {
    const { name, candidates } = lost
    const typed = impact.baseline && books.rules && retypedAs(lost, impact.baseline, books.rules)
    const guess = typed ?? (candidates.length === 1 ? candidates[0] : nearestName(name, candidates))
    renaming.value = { name, renamed: { lost }, guess }
  }

  /** A command at the cursor or at an offset, on rules that have caught up with the text. */
  function command(run: (cursor: Cursor) => void): (offset?: number) => Promise<void> {
    return async (given) => {
      write.view?.dispatch({ effects: closeHoverTooltips })
      await write.compile()
      const [{ rules }, { state }] = [books, write]
      if (!rules || !state) return
      noteUsesInExamples(rules, books.source?.characters ?? [])
      const offset = given ?? state.selection.main.head
      try {
        run({ rules, line: lineAt(state, offset), offset })
      } catch (error) {
        if (!(error instanceof UserError)) throw error
        notices.show(error.message)
      }
    }
  }

  function targetUnder({
    rules,
    line,
    offset,
  }: Cursor): NonNullable<ReturnType<typeof targetAt>>['target'] {
    const found = targetAt(rules, line, offset)
    if (!found)
      throw new UserError('Put the cursor on a name in a rules block or an inline value first.')
    return found.target
  }

  const goToDefinition = command((cursor) => write.openAt(definitionOf(targetUnder(cursor))))

  const findUses = command((cursor) => {
    const target = targetUnder(cursor)
    const places = usesOf(cursor.rules, target).map(({ written: { at } }) => ({
      ...at,
      text: write.textOf(at.file)?.split('\n')[at.line - 1]?.trim() ?? '',
    }))
    uses.value = { name: nameOf(target), places }
    tab.value = 'uses'
  })

  const startRename = command(({ rules, line, offset }) => {
    const target = targetAt(rules, line, offset)?.target ?? columnAt(rules, line, offset)
    const name = target ? nameOf(target) : nameAt(rules, line, offset)
    if (name === undefined)
      throw new UserError(
        'Put the cursor on a heading, a term, or the name of a table, column, row or rule first.',
      )
    renaming.value = { name, renamed: target ? { target } : { name } }
  })

  const nameNumber = command(({ rules, line, offset }) => {
    const number = numberAt(line, offset)
    if (!number) throw new UserError('Put the cursor on a number in the prose first.')
    const stem = number.suggestion || 'Value'
    const names = [stem, ...rules.root.members.map((_, index) => `${stem} ${index + 2}`)]
    const name = names.find((each) => !rules.root.member(each)) ?? stem
    write.applyChanges([namedNumber(rules, line.file, number, name)], `Named ${number.text}`)
    // Selected, so that she can type a better name straight over it.
    write.openAt(
      { file: line.file, line: line.number, column: number.from - line.from + 2 },
      { length: name.length },
    )
  })

  /** Puts it after the paragraph, table or block that the cursor is in. */
  function insertPattern({ text }: RulesPattern): void {
    const { view } = write
    if (!view || view.state.readOnly) return
    const { state } = view
    let line = state.doc.lineAt(state.selection.main.head)
    while (
      line.number < state.doc.lines &&
      (line.text.trim() !== '' || rulesFenceAt(state, line.from) !== undefined)
    ) {
      line = state.doc.line(line.number + 1)
    }
    const isBlankAbove = line.number > 1 && state.doc.line(line.number - 1).text === ''
    const gap = line.text === '' ? (isBlankAbove ? '' : '\n') : '\n\n'
    snippet(gap + withFieldNumbers(text))(view, null, line.to, line.to)
    view.focus()
  }

  /** Whose values a hover shows: the open character's, or else the book's first example's. */
  function sampleCharacter(): Character | undefined {
    const [example] = books.source?.characters ?? []
    return characters.character ?? (example && readableCharacter(example))
  }

  return {
    tab,
    uses,
    renaming,
    manuscript,
    isCurrent,
    fixesFor,
    applyFix,
    goToDefinition,
    findUses,
    startRename,
    renameLost,
    nameNumber,
    insertPattern,
    sampleCharacter,
  }
})

/** Equal names change together, and each number by itself. */
function withFieldNumbers(text: string): string {
  const fields: string[] = []
  return text.replace(/\$\{([^}]*)\}/g, (_, word: string) => {
    const known = /^\d/.test(word) ? -1 : fields.indexOf(word)
    return `\${${known < 0 ? fields.push(word) : known + 1}:${word}}`
  })
}
