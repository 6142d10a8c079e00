import type { ReferenceCommand } from '@core/host/reference-commands'
import { useEventListener } from '@vueuse/core'
import { nextTick } from 'vue'
import { useBookLookup } from '../book/book-lookup'
import { useAppearanceStore } from '../design/appearance-store'
import { host } from '../shell/host'
import { useNavigationStore } from '../shell/navigation-store'
import { useNoticeStore } from '../shell/notice-store'
import { useReadingStore, type View } from './reading-store'
import { useRollStore } from './dice/roll-store'
import { useScreenStore } from './pins/screen-store'
import { useFindStore } from './search/find-store'
import { useSearchStore } from './search/search-store'
import { commandOf } from './shortcuts'
import { useTableStore } from './tables/table-store'

/** Answers the Reference menu and its keys, from any workspace. */
export function useReferenceCommands(): void {
  const appearance = useAppearanceStore()
  const navigation = useNavigationStore()
  const notices = useNoticeStore()
  const reading = useReadingStore()

  function show(view: View): void {
    navigation.show('read')
    reading.showView(view)
  }

  /** In a view that lists things, finding is filtering. */
  async function find(): Promise<void> {
    // Write has a Find of its own.
    if (navigation.workspace === 'write') return
    const filters = document.querySelectorAll<HTMLElement>('.read-view:not([inert]) .filter-box')
    if (filters.length > 0) return filters[filters.length - 1]?.focus()
    show('text')
    useFindStore().open = true
    await nextTick()
    document.querySelector<HTMLInputElement>('.find-bar input')?.select()
  }

  async function pin(): Promise<void> {
    if (navigation.workspace !== 'read') return
    const section = useBookLookup().sections.get(reading.sectionId ?? '')
    if (reading.view === 'text' && section) await useScreenStore().toggle(section)
    const { table } = useTableStore()
    if (reading.view === 'tables' && table) await useScreenStore().toggle(table)
  }

  const actions: Record<ReferenceCommand, () => unknown> = {
    search: () => useSearchStore().start('book'),
    'search-all': () => useSearchStore().start('all'),
    'find-in-page': find,
    'show-text': () => show('text'),
    'show-index': () => show('index'),
    'show-glossary': () => show('glossary'),
    'show-tables': () => show('tables'),
    'show-screen': () => show('screen'),
    'show-compendium': () => show('compendium'),
    'go-back': () => navigation.workspace === 'read' && reading.retrace('back'),
    'go-forward': () => navigation.workspace === 'read' && reading.retrace('forward'),
    pin,
    'dice-box': () => useRollStore().toggleBox(),
    'roll-again': () => useRollStore().again(),
    'larger-text': () => appearance.resizeText(1),
    'smaller-text': () => appearance.resizeText(-1),
    'next-theme': () => {
      appearance.nextTheme()
      notices.show(`Theme: ${appearance.theme}.`)
    },
  }

  function run(command: string): void {
    const action = (actions as Partial<Record<string, () => unknown>>)[command]
    if (action) void notices.attempt(action)
  }

  host.on('menuCommand', run)
  useEventListener(window, 'keydown', (event) => {
    const command = event.defaultPrevented ? undefined : commandOf(event)
    if (!command) return
    // Keeps the menu's shortcut from acting as well.
    event.preventDefault()
    run(command)
  })
}
