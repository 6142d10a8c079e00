import {
  copyLineDown,
  copyLineUp,
  defaultKeymap,
  deleteLine,
  indentSelection,
  moveLineDown,
  moveLineUp,
} from '@codemirror/commands'
import type { Command, KeyBinding } from '@codemirror/view'
import { onMac } from '../../shell/shortcut-keys'

const CLASHING: (Command | undefined)[] = [
  // Its key is the app's key for searching all books.
  deleteLine,
  // Its key is Ctrl+Alt+\, which is how a backslash is typed on many Windows keyboards.
  indentSelection,
  // A Mac's Option+Up and Option+Down move the cursor by paragraphs.
  ...(onMac ? [moveLineUp, moveLineDown, copyLineUp, copyLineDown] : []),
]

/** CodeMirror's own keys for moving and editing. */
export const plainKeys: KeyBinding[] = defaultKeymap.filter(({ run }) => !CLASHING.includes(run))
