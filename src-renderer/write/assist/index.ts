import type { LanguageDescription } from '@codemirror/language'
import type { Extension } from '@codemirror/state'
import type { Component } from 'vue'

/** The languages of fenced blocks. */
export const codeLanguages: LanguageDescription[] = []

/** Shown at the end of the toolbar. */
export const toolbarExtras: Component[] = []

/** Shown under the text, in this order. Each sets its own height. */
export const bottomPanels: Component[] = []

/** Added to the state of every file, whose path is `state.facet(filePath)`. */
export function assistExtensions(): Extension[] {
  return []
}
