// The least that a page needs to show Build, the sheet and an action, with no desktop behind it.
import '@renderer/design/base.css'
import { createPinia } from 'pinia'
import { createApp, h, shallowRef } from 'vue'
import { newAttempt } from '@core/actions/attempt'
import { compileBook } from '@core/compile/compile-book'
import { compileRules } from '@core/compile/compile-rules'
import { printoutOf } from '@core/publish/sheet/printout'
import ActionPanel from '@renderer/action/ActionPanel.vue'
import BuildWorkspace from '@renderer/build/BuildWorkspace.vue'
import { useCharacterStore } from '@renderer/character/character-store'
import CharacterSheet from '@renderer/print/sheet/CharacterSheet.vue'
import { platformKey } from '@renderer/shell/platform'

const files = [{ path: 'game.md', text: await (await fetch('game.md')).text() }]
const rules = compileRules(compileBook({ name: 'game', files, characters: [], diagnostics: [] }))

async function saveCharacter(path, text) {
  localStorage.setItem(path, text)
  return { path, fileName: path }
}
const storage = {
  readCharacter: async (path) => ({ path, fileName: path, text: localStorage.getItem(path) }),
  createCharacter: (_, text) => saveCharacter('mine', text),
  saveCharacter,
  saveCharacterAs: saveCharacter,
  beforeClose: () => () => {},
}

function setup() {
  const characters = useCharacterStore()
  const attempt = shallowRef()
  if (localStorage.getItem('mine')) void characters.open('mine')

  const play = (character) => [
    h('button', { onClick: () => (attempt.value = newAttempt('Cast', 'me')) }, 'Cast'),
    attempt.value &&
      h(ActionPanel, {
        rules,
        seats: [{ id: 'me', character }],
        attempt: attempt.value,
        'onUpdate:attempt': (next) => (attempt.value = next),
        onFinish([seat]) {
          characters.replace(() => seat.character)
          attempt.value = undefined
        },
      }),
    h(CharacterSheet, { printout: printoutOf(rules, character), width: 190 }),
  ]
  return () => [
    h(BuildWorkspace, { style: { height: '600px' } }),
    characters.character && play(characters.character),
  ]
}

createApp({ setup })
  .use(createPinia())
  .provide(platformKey, { book: { rules, imageUrl: (path) => path }, storage })
  .mount('#app')
