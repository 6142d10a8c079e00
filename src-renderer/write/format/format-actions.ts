import { indentLess, indentMore } from '@codemirror/commands'
import type { StateCommand } from '@codemirror/state'
import type { KeyBinding } from '@codemirror/view'
import { Bold, Code, Globe, Italic, Link, List, ListOrdered } from '@lucide/vue'
import type { Component } from 'vue'
import { nodeAround } from '../editor/syntax-at'
import {
  insertBookLink,
  insertCallout,
  insertWebLink,
  toggleBlockMark,
  toggleMark,
} from './format-commands'

/** Something that both the toolbar and a shortcut do. */
export interface EditorAction {
  label: string
  icon?: Component
  /** As CodeMirror names keys. */
  key?: string
  run: StateCommand
}

export const headingActions: EditorAction[] = [
  'Chapter title',
  'Heading',
  'Subheading',
  'Minor heading',
  'Plain text',
].map((label, index, all) => {
  const level = (index + 1) % all.length
  const mark = level === 0 ? '' : `${'#'.repeat(level)} `
  return { label, key: `Mod-Alt-${level}`, run: toggleBlockMark(() => mark) }
})

export const markActions: Required<EditorAction>[] = [
  { label: 'Bold', icon: Bold, key: 'Mod-b', run: toggleMark('**', 'StrongEmphasis') },
  { label: 'Italic', icon: Italic, key: 'Mod-i', run: toggleMark('*', 'Emphasis') },
  { label: 'Code', icon: Code, key: 'Mod-`', run: toggleMark('`', 'InlineCode') },
  { label: 'List', icon: List, key: 'Mod-Shift-8', run: toggleBlockMark(() => '- ') },
  {
    label: 'Numbered list',
    icon: ListOrdered,
    key: 'Mod-Shift-7',
    run: toggleBlockMark((index) => `${index + 1}. `),
  },
]

export const calloutActions: EditorAction[] = [
  { label: 'Note', key: 'Mod-Shift-9', run: insertCallout('note') },
  { label: 'Example', run: insertCallout('example') },
  { label: 'Tip', run: insertCallout('tip') },
  { label: 'Warning', run: insertCallout('warning') },
  { label: 'Read aloud', run: insertCallout('descriptive') },
  { label: 'For the GM only', run: insertCallout('gm') },
]

export const linkActions: EditorAction[] = [
  { label: 'To a heading or term', icon: Link, key: 'Mod-l', run: insertBookLink },
  { label: 'To a web page', icon: Globe, run: insertWebLink },
]

/** Anywhere else Tab moves the focus, as a keyboard user expects. */
function whereIndented(command: StateCommand): StateCommand {
  return (target) => {
    const { state } = target
    return (
      nodeAround(state, state.selection.main.head, 'ListItem', 'FencedCode') !== undefined &&
      command(target)
    )
  }
}

export function keysOf(actions: EditorAction[]): KeyBinding[] {
  return actions.flatMap(({ key, run }) => (key ? { key, run } : []))
}

export const formatKeys: KeyBinding[] = [
  ...keysOf([...headingActions, ...markActions, ...calloutActions, ...linkActions]),
  { key: 'Tab', run: whereIndented(indentMore), shift: whereIndented(indentLess) },
]
