import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'

const heading = { color: 'var(--accent)', fontWeight: '650' }
const fixedWidth = { fontFamily: 'var(--font-code)', fontSize: 'var(--text-sm)' }

const marks = HighlightStyle.define([
  { tag: tags.heading1, ...heading, fontSize: '1.45em' },
  { tag: tags.heading2, ...heading, fontSize: '1.25em' },
  { tag: tags.heading3, ...heading, fontSize: '1.1em' },
  { tag: tags.heading, ...heading },
  { tag: tags.strong, fontWeight: '700' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: [tags.link, tags.url], color: 'var(--info)' },
  { tag: tags.monospace, ...fixedWidth },
  { tag: tags.quote, color: 'var(--ink-soft)' },
  { tag: [tags.meta, tags.labelName, tags.tagName], color: 'var(--ink-soft)' },
  {
    tag: [tags.processingInstruction, tags.contentSeparator, tags.comment, tags.angleBracket],
    color: 'var(--ink-faint)',
  },
])

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '1rem' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-ui)', lineHeight: '1.55', overflowY: 'scroll' },
  // A wide table runs past the edge, while the prose around it still wraps.
  '.cm-content': { minWidth: '0', padding: 'var(--space-4) 0 60vh' },
  '.cm-line': { padding: '0 var(--space-5)' },
  '.cm-table-line': { ...fixedWidth, whiteSpace: 'pre' },
  '.cm-html-line': fixedWidth,
  '.cm-code-line': {
    ...fixedWidth,
    textIndent: '6ch hanging',
    background: 'color-mix(in srgb, var(--ink) 4.5%, transparent)',
  },
  '.cm-cursor, .cm-dropCursor': { borderLeft: '2px solid var(--accent)' },
  '.cm-selectionBackground': { background: 'var(--surface-hover)' },
  '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
    background: 'color-mix(in srgb, var(--accent) 24%, transparent)',
  },
  '.cm-found': { background: 'color-mix(in srgb, var(--warning) 25%, transparent)' },
  '.cm-misspelt': {
    textDecoration: 'underline dotted var(--danger) 2px',
    textUnderlineOffset: '3px',
  },
  '.cm-placeholder': { color: 'var(--ink-faint)' },
  '.cm-tooltip': {
    border: '1px solid var(--line)',
    borderRadius: 'var(--radius-md)',
    background: 'var(--surface-raised)',
    boxShadow: 'var(--shadow-lg)',
  },
})

export const editorLook = [
  theme,
  syntaxHighlighting(marks),
  EditorView.lineWrapping,
  EditorView.scrollMargins.of(() => ({ bottom: 72 })),
]
