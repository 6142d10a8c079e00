import { deleteMarkupBackward } from '@codemirror/lang-markdown'
import type { Extension } from '@codemirror/state'
import { keymap } from '@codemirror/view'
import { keepAligned } from '../tables/keep-aligned'
import { findEmptyCells } from '../tables/offered-row'
import { tableKeys } from '../tables/table-commands'
import { tabIntoNewRow } from '../tables/table-enter'
import { closingMarks } from './closing-marks'
import { findIndentBeforeFence } from './code-lead'
import { indentLines } from './indent-lines'
import { newLine, newLineInItem } from './new-line'
import { offeredMarks } from '../editor/offered-marks'

/** The marks that the editor adds while she types, each of which gives way to her own. */
export const typing: Extension = [
  keymap.of([
    ...tableKeys,
    { key: 'Tab', run: tabIntoNewRow },
    { key: 'Enter', run: newLine, shift: newLineInItem },
    { key: 'Tab', run: indentLines(1), shift: indentLines(-1) },
    { key: 'Backspace', run: deleteMarkupBackward },
  ]),
  // Filters run from last to first.
  keepAligned,
  offeredMarks(findEmptyCells, findIndentBeforeFence),
  closingMarks,
]
