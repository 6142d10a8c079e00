import { syntaxTree } from '@codemirror/language'
import type { EditorState } from '@codemirror/state'
import { Decoration, EditorView, keymap } from '@codemirror/view'
import { WORD } from '@core/writing/edits/book-words'
import { marksInView } from '../editor/marks-in-view'
import { useSpellingStore } from './spelling-store'

interface Word {
  word: string
  from: number
  to: number
}

const NOT_PROSE = new Set(
  'FrontMatter FencedCode CodeBlock InlineCode URL Autolink Comment CommentBlock LinkLabel Entity'.split(
    ' ',
  ),
)
/** Tags, a callout's kind, a file's name, the target of a link with a label, and abbreviations. */
const NOT_WORDS =
  /<[^<>]*>|\[![^\]]*\]|\[\^[^\]]*\]|\[\[[^\]|]*\||\S+\.[a-z]{2,}\b\S*|\b[A-Z]{2,}s?\b/g

const misspelt = Decoration.mark({ class: 'cm-misspelt' })

export const spellCheck = [
  marksInView(
    ({ state, visibleRanges }) => {
      const { empty, head } = state.selection.main
      return visibleRanges
        .flatMap(({ from, to }) => misspeltIn(state, from, to))
        .filter(({ to }) => !(empty && to === head)) // She may not have finished that word.
        .map(({ from, to }) => misspelt.range(from, to))
    },
    () => [useSpellingStore().verdicts, useSpellingStore().isActive],
  ),
  EditorView.domEventHandlers({
    contextmenu: (event, view) =>
      (event.target as Element).closest('.cm-misspelt') !== null &&
      offerAt(view.state, view.posAtCoords(event, false)),
  }),
  keymap.of([{ key: 'F7', run: offerNext }]),
]

function misspeltIn(state: EditorState, from: number, to: number): Word[] {
  const spelling = useSpellingStore()
  const tree = syntaxTree(state)
  if (!spelling.isActive || state.readOnly || tree.length < to) return []
  const blank = (text: string): string => ' '.repeat(text.length)
  let prose = ''
  tree.iterate({
    from,
    to,
    enter(node) {
      if (!NOT_PROSE.has(node.name)) return true
      prose += state.sliceDoc(from + prose.length, Math.max(node.from, from + prose.length))
      prose = prose.padEnd(Math.min(node.to, to) - from)
      return false
    },
  })
  prose = (prose + state.sliceDoc(from + prose.length, to)).replace(NOT_WORDS, blank)
  const words = [...prose.matchAll(WORD)].filter(([word]) => word.length > 1)
  const wrong = spelling.misspelt(words.map(([word]) => word))
  return words
    .filter(([word]) => wrong.has(word))
    .map(({ 0: word, index }) => ({ word, from: from + index, to: from + index + word.length }))
}

function offerAt(state: EditorState, offset: number): boolean {
  const line = state.doc.lineAt(offset)
  const found = misspeltIn(state, line.from, line.to).find(
    ({ from, to }) => from <= offset && offset <= to,
  )
  if (found) void useSpellingStore().offerFor(found.word, found.from)
  return found !== undefined
}

/** Offers corrections for the word at the cursor, or else for the next one in view. */
function offerNext(view: EditorView): boolean {
  const { state, viewport } = view
  const words = misspeltIn(state, viewport.from, viewport.to)
  const next = words.find(({ to }) => to >= state.selection.main.head) ?? words[0]
  if (!next) return false
  view.dispatch({ selection: { anchor: next.from, head: next.to }, scrollIntoView: true })
  return offerAt(state, next.from)
}
