import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { EditorView } from '@codemirror/view'
import { rulesTags } from './rules-language'

const colours = HighlightStyle.define([
  { tag: rulesTags.word, color: 'var(--secret)' },
  { tag: rulesTags.function, color: 'var(--info)' },
  { tag: rulesTags.number, color: 'var(--warning)', fontWeight: '600' },
  { tag: rulesTags.text, color: 'var(--success)' },
])

const wavy = (colour: string): Record<string, string> => ({
  backgroundImage: 'none',
  textDecoration: `underline wavy 1px ${colour}`,
  textUnderlineOffset: '3px',
})

const button = {
  margin: 'var(--space-1) var(--space-1) 0 0',
  padding: '2px var(--space-2)',
  border: '1px solid var(--line-strong)',
  borderRadius: 'var(--radius-md)',
  background: 'none',
  color: 'var(--accent)',
  fontWeight: '560',
}

const theme = EditorView.theme({
  '.cm-tooltip': { color: 'var(--ink)', font: 'var(--text-md) / 1.35 var(--font-ui)' },
  '.cm-tooltip-hover': { maxWidth: '26rem' },
  '.cm-tooltip-section:not(:first-child)': { borderTop: '1px solid var(--line)' },
  '.cm-lintRange-error': wavy('var(--danger)'),
  '.cm-lintRange-warning': wavy('var(--warning)'),
  '.cm-diagnostic': { padding: 'var(--space-2) var(--space-3)' },
  '.cm-diagnosticText': { display: 'block' },
  '.cm-diagnostic-error': { borderLeft: '3px solid var(--danger)' },
  '.cm-diagnostic-warning': { borderLeft: '3px solid var(--warning)' },
  '.cm-diagnosticAction, .cm-meaning button': button,
  '.cm-meaning': { padding: 'var(--space-2) var(--space-3)' },
  '.cm-meaning small': { marginLeft: 'var(--space-2)', color: 'var(--ink-faint)' },
  '.cm-meaning ul': { padding: '0', listStyle: 'none' },
  '.cm-meaning li': { color: 'var(--ink-soft)', fontSize: 'var(--text-sm)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '3px var(--space-2)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--accent-soft)',
    color: 'var(--ink)',
  },
  '.cm-completionDetail': {
    color: 'var(--ink-faint)',
    fontSize: 'var(--text-xs)',
    fontStyle: 'normal',
  },
  '.cm-completionMatchedText': {
    color: 'var(--accent)',
    fontWeight: '700',
    textDecoration: 'none',
  },
  '.cm-snippetField': { background: 'var(--accent-soft)' },
  '.cm-example-holds::after': {
    content: '"  ✓ holds"',
    color: 'var(--success)',
    fontWeight: '600',
  },
})

export const assistLook = [theme, syntaxHighlighting(colours)]
