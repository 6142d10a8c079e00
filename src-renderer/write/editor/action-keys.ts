import type { Extension, StateCommand } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import type { Component } from 'vue'
import { isShortcut } from '../../shell/shortcut-keys'

/** Something that both the toolbar and a shortcut do. */
export interface EditorAction {
  label: string
  icon?: Component
  /** The shortcut that is shown, which every layout has. */
  key?: string
  /** One that works too, where the layout has it free. */
  otherKey?: string
  run: StateCommand
}

/** CodeMirror's keymap goes by character first, and would take a German Ctrl+Shift+7 for Ctrl+/. */
export function actionKeys(actions: EditorAction[]): Extension {
  return EditorView.domEventHandlers({
    keydown: (event, view) =>
      actions.some(
        ({ key, otherKey, run }) =>
          [key, otherKey].some((keys) => keys && isShortcut(event, keys)) && run(view),
      ),
  })
}
