import { hoverTooltip, type EditorView, type Tooltip } from '@codemirror/view'
import { meaningOf, targetAt } from '@core/writing/assist/meaning'
import { numberAt } from '@core/writing/assist/name-number'
import { h, render, type VNode } from 'vue'
import { useBookStore } from '../../book/book-store'
import { useAssistStore } from './assist-store'
import { lineAt } from './rules-language'

export const hoverHelp = hoverTooltip(
  (view, offset) => nameHelp(view, offset) ?? numberHelp(view, offset),
  { hideOnChange: true },
)

function nameHelp({ state }: EditorView, offset: number): Tooltip | undefined {
  const { rules } = useBookStore()
  const assist = useAssistStore()
  const found = rules && targetAt(rules, lineAt(state, offset), offset)
  if (!found) return undefined
  const character = assist.sampleCharacter()
  const { name, what, description, values } = meaningOf(rules, found.target, character)
  const isHers = character && values.length > 0 && found.target.kind === 'member'
  return card(found.token, [
    h('p', [h('b', name), h('small', what)]),
    h('p', description),
    h(
      'ul',
      [...(isHers ? [`For ${character.name || 'your character'}:`] : []), ...values].map((value) =>
        h('li', value),
      ),
    ),
    h('button', { onClick: () => assist.goToDefinition(offset) }, 'Go to definition'),
    h('button', { onClick: () => assist.findUses(offset) }, 'Find uses'),
    h('button', { onClick: () => assist.startRename(offset) }, 'Rename'),
  ])
}

function numberHelp({ state }: EditorView, offset: number): Tooltip | null {
  const number = numberAt(lineAt(state, offset), offset)
  if (!number || state.readOnly) return null
  return card(number, [
    h(
      'button',
      { onClick: () => useAssistStore().nameNumber(offset) },
      `Make ${number.text} a named value`,
    ),
  ])
}

function card({ from, to }: { from: number; to: number }, content: VNode[]): Tooltip {
  return {
    pos: from,
    end: to,
    above: true,
    create() {
      const dom = document.createElement('div')
      render(h('div', { class: 'cm-meaning' }, content), dom)
      return { dom, destroy: () => render(null, dom) }
    },
  }
}
