import { LanguageDescription, LanguageSupport } from '@codemirror/language'
import type { Extension } from '@codemirror/state'
import { keymap } from '@codemirror/view'
import type { Component } from 'vue'
import { assistLook } from './assist-look'
import { useAssistStore } from './assist-store'
import AssistPanel from './AssistPanel.vue'
import { completion } from './completion'
import { exampleTicks } from './example-ticks'
import { hoverHelp } from './hover'
import { problemMarks } from './problem-marks'
import { rulesLanguage } from './rules-language'
import RulesTools from './RulesTools.vue'

/** The languages of fenced blocks. */
export const codeLanguages = [
  LanguageDescription.of({ name: 'rules', support: new LanguageSupport(rulesLanguage) }),
]

/** Shown at the end of the toolbar. */
export const toolbarExtras: Component[] = [RulesTools]

/** Shown under the text, in this order. Each sets its own height. */
export const bottomPanels: Component[] = [AssistPanel]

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
