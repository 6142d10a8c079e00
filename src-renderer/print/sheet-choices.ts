import { formatCharacter } from '@core/character/file-format'
import type { SheetRequest } from '@core/host/contract'
import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { useBookStore } from '../book/book-store'
import { useCharacterStore } from '../character/character-store'
import { usePartyStore } from '../play/party-store'
import { useScreenStore } from '../read/pins/screen-store'
import { useBookOptions } from './book-options'

export type SheetKind = 'filled' | 'blank' | 'worksheet' | 'party' | 'screen'

/** What the Print workspace makes from a book's rules, and how. */
export const useSheetChoices = defineStore('sheet-choices', () => {
  const books = useBookStore()
  const characters = useCharacterStore()
  const table = usePartyStore()
  const options = useBookOptions()
  const screens = useScreenStore()

  const wanted = ref<SheetKind>('filled')
  const fillable = ref(false)
  const withRules = ref(false)
  const inkSaving = useLocalStorage('print.ink-saving', false)

  const players = computed(() => table.party?.members.filter(({ extra }) => !extra) ?? [])
  const offered = computed(() => {
    const builds = books.rules?.buildsCharacters === true
    const kinds: [SheetKind, string, boolean][] = [
      ['filled', 'Filled', builds],
      ['blank', 'Blank', builds],
      ['worksheet', 'Worksheet', builds],
      ['party', 'Party', builds && players.value.length > 0],
      ['screen', 'GM screen', Boolean(screens.screen?.pins.length)],
    ]
    return kinds.flatMap(([value, label, isThere]) => (isThere ? { value, label } : []))
  })
  const kind = computed({
    get: () =>
      (offered.value.find(({ value }) => value === wanted.value) ?? offered.value[0])?.value ??
      'filled',
    set: (value) => (wanted.value = value),
  })
  const canFill = computed(() => kind.value !== 'screen')
  const canAddRules = computed(() => kind.value === 'filled' || kind.value === 'party')

  watch(
    () => characters.serial,
    () => (wanted.value = 'filled'),
  )

  function subject(): Omit<SheetRequest, 'bookLocation' | 'paper'> | undefined {
    const characterText = ''
    switch (kind.value) {
      case 'filled':
        return characters.character && { characterText: formatCharacter(characters.character) }
      case 'party':
        return { characterText, party: players.value.map((one) => formatCharacter(one.character)) }
      case 'screen': {
        const { bookId = '', pins = [] } = screens.screen ?? {}
        return {
          characterText,
          blank: true,
          screen: { bookId, pins: pins.map((pin) => ({ ...pin })) },
        }
      }
      default:
        return { characterText, blank: true, worksheet: kind.value === 'worksheet' }
    }
  }

  // Reading the rules makes a new request, and so a new PDF, whenever the book changes.
  const request = computed((): Omit<SheetRequest, 'paper'> | undefined => {
    const { location, rules, edits } = books
    const what = rules && offered.value.length > 0 ? subject() : undefined
    if (!location || !what) return undefined
    return {
      ...what,
      bookLocation: location,
      edits,
      withGm: options.withGm,
      inkSaving: inkSaving.value,
      fillable: fillable.value && canFill.value,
      withRules: withRules.value && canAddRules.value,
    }
  })

  const fileName = computed(() => {
    const title = books.book?.info.title
    const names = {
      filled: characters.character?.name.trim(),
      blank: '',
      worksheet: `${title} worksheet`,
      party: table.party?.name,
      screen: `${title} GM screen`,
    }
    return names[kind.value] || `${title} sheet`
  })

  return { kind, offered, fillable, withRules, inkSaving, canFill, canAddRules, request, fileName }
})
