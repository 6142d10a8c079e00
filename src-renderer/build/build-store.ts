import type { Sheet, TraitField } from '@core/character/sheet'
import { useMediaQuery } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, nextTick, ref, shallowRef, watch } from 'vue'
import { useCharacterStore } from '../character/character-store'
import type { PassageTarget } from '../shell/navigation-store'
import { focusField } from './focus-field'
import { reuseUnchanged } from './reuse-unchanged'
import { stepWith } from './sheet-fields'

/** The pages after the book's own steps. No section's id starts with a space. */
export const REVIEW = ' review'
export const ADVANCEMENT = ' advancement'
export const RULINGS = ' rulings'

/** A number or a problem whose arithmetic is open, and the button that opened it. */
export type Inspected = { anchor: HTMLElement } & (
  { kind: 'field'; path: string } | { kind: 'problem'; key: string }
)

/** A trait whose payment menu is open: for one dot, or else for the top dot of each budget. */
export interface PaymentTarget {
  anchor: HTMLElement
  trait: TraitField
  dot?: number
}

/** Where the player is in the builder, and what she has open there. */
export const useBuildStore = defineStore('build', () => {
  const characters = useCharacterStore()

  /** For drawing only: call `explain` on the character store's own sheet. */
  const shown = computed<Sheet | undefined>((previous) => {
    if (!characters.sheet) return undefined
    // Named one by one, since the sheet works out its other parts only when they are read.
    const { status, problems, budgets, steps, rulings, ledger, canAdvance } = characters.sheet
    const unread = { sections: [], values: {}, play: [], playProblems: [] }
    return reuseUnchanged(previous, {
      status,
      problems,
      budgets,
      steps,
      rulings,
      ledger,
      canAdvance,
      ...unread,
    })
  })
  const steps = computed(() => shown.value?.steps ?? [])
  const status = computed(() => shown.value?.status ?? 'incomplete')
  const problems = computed(() => shown.value?.problems ?? [])
  const budgets = computed(() => shown.value?.budgets ?? [])
  const rulings = computed(() => shown.value?.rulings ?? [])
  const payByHand = computed(() => characters.character?.payByHand ?? false)

  const canAdvance = computed(() => shown.value?.canAdvance ?? false)
  const finished = computed(() => characters.character?.finished === true)
  const ledger = computed(() => shown.value?.ledger ?? [])

  const chosenPage = ref<string>()
  const pages = computed(() => [
    ...steps.value.map(({ id, title }) => ({ id, title })),
    { id: REVIEW, title: 'Review' },
  ])
  // The writer may rename or remove the chosen step while it is open.
  const pageId = computed(() => {
    if (chosenPage.value === RULINGS && rulings.value.length > 0) return RULINGS
    if (chosenPage.value === ADVANCEMENT && canAdvance.value) return ADVANCEMENT
    return (pages.value.find(({ id }) => id === chosenPage.value) ?? pages.value[0])?.id
  })
  const step = computed(() => steps.value.find(({ id }) => id === pageId.value))

  /** Shown in place of the step's own passage. */
  const visitedPassage = shallowRef<PassageTarget>()
  const hasRoom = useMediaQuery('(width >= 1000px)')
  const passageOpen = ref(hasRoom.value)
  watch(hasRoom, (room) => (passageOpen.value = room))
  const inspected = shallowRef<Inspected>()
  const paying = shallowRef<PaymentTarget>()
  /** The hovered or focused row, where there is no room to describe it in place. */
  const hint = shallowRef<{ label: string; description?: string }>()

  function closeOverlays(): void {
    inspected.value = paying.value = undefined
  }

  function goTo(id: string | undefined): void {
    chosenPage.value = id
    visitedPassage.value = hint.value = undefined
    closeOverlays()
  }

  function showPassage(passage: PassageTarget): void {
    visitedPassage.value = passage
    passageOpen.value = true
  }

  /** Goes to a field, and focuses it. */
  async function reveal(path: string | undefined, fallbackStepId?: string): Promise<void> {
    const step = shown.value && path !== undefined ? stepWith(shown.value, path) : undefined
    const isRuling = rulings.value.some((ruling) => ruling.path === path)
    goTo(isRuling ? RULINGS : (step?.id ?? fallbackStepId ?? pageId.value))
    await nextTick()
    focusField(document.querySelector('.build-page'), path)
  }

  watch(
    () => characters.serial,
    () => goTo(undefined),
  )

  return {
    steps,
    status,
    problems,
    budgets,
    rulings,
    payByHand,
    canAdvance,
    finished,
    ledger,
    pages,
    pageId,
    step,
    visitedPassage,
    passageOpen,
    inspected,
    paying,
    hint,
    closeOverlays,
    goTo,
    showPassage,
    reveal,
  }
})
