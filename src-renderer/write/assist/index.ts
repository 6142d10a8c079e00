import { LanguageDescription, LanguageSupport } from '@codemirror/language'
import type { Extension } from '@codemirror/state'
import { keymap } from '@codemirror/view'
import { assistLook } from './assist-look'
import { useAssistStore } from './assist-store'
import { completion } from './completion'
import { exampleTicks } from './example-ticks'
import { hoverHelp } from './hover'
import { problemMarks } from './problem-marks'
import { rulesLanguage } from './rules-language'

/** The languages of fenced blocks. */
export const codeLanguages = [
  LanguageDescription.of({ name: 'rules', support: new LanguageSupport(rulesLanguage) }),
]

/** Added to the state of every file, whose path is `state.facet(filePath)`. */
export function assistExtensions(): Extension[] {
  const key = (
    name: string,
    command: 'startRename' | 'goToDefinition' | 'findUses' | 'nameNumber',
  ): Extension => keymap.of([{ key: name, run: () => (useAssistStore()[command](), true) }])
  return [
    assistLook,
    completion,
    hoverHelp,
    problemMarks,
    exampleTicks,
    key('F2', 'startRename'),
    key('F12', 'goToDefinition'),
    key('Shift-F12', 'findUses'),
    key('F4', 'nameNumber'),
  ]
}
