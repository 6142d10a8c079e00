import { Bold, Code, Globe, Italic, Link, List, ListOrdered } from '@lucide/vue'
import { onMac } from '../../shell/shortcut-keys'
import type { EditorAction } from '../editor/action-keys'
import {
  insertBookLink,
  insertCallout,
  insertWebLink,
  toggleBlockMark,
  toggleMark,
} from './format-commands'

export const headingActions: EditorAction[] = [
  'Chapter title',
  'Heading',
  'Subheading',
  'Minor heading',
  'Plain text',
].map((label, index, all) => {
  const level = (index + 1) % all.length
  const mark = level === 0 ? '' : `${'#'.repeat(level)} `
  // Ctrl+Alt and a digit types a character on many Windows keyboards. Cmd+Shift+3 is a screenshot.
  const keys = onMac
    ? { key: `Mod-Alt-${level}` }
    : { key: `Mod-Shift-${index + 1}`, otherKey: `Mod-Alt-${level}` }
  return { label, ...keys, run: toggleBlockMark(() => mark) }
})

export const markActions: (EditorAction & Required<Pick<EditorAction, 'icon' | 'key'>>)[] = [
  { label: 'Bold', icon: Bold, key: 'Mod-b', run: toggleMark('**', 'StrongEmphasis') },
  { label: 'Italic', icon: Italic, key: 'Mod-i', run: toggleMark('*', 'Emphasis') },
  {
    label: 'Code',
    icon: Code,
    key: 'Mod-e',
    otherKey: 'Mod-`',
    run: toggleMark('`', 'InlineCode'),
  },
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

export const formatActions = [...headingActions, ...markActions, ...calloutActions, ...linkActions]
