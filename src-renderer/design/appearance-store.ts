import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { watchEffect } from 'vue'

const THEMES = ['system', 'light', 'dark'] as const
export type ColourScheme = (typeof THEMES)[number]
export const TEXT_SIZES = { least: 80, most: 180, step: 10 }

/** Light or dark, and the size of a book's text, which are kept across restarts. */
export const useAppearanceStore = defineStore('appearance', () => {
  const theme = useLocalStorage<ColourScheme>('theme', 'system', { writeDefaults: false })
  /** In per cent. */
  const textSize = useLocalStorage('text-size', 100, { writeDefaults: false })

  function resizeText(steps: number): void {
    const { least, most, step } = TEXT_SIZES
    textSize.value = Math.max(least, Math.min(most, textSize.value + steps * step))
  }

  function nextTheme(): void {
    theme.value = THEMES[THEMES.indexOf(theme.value) + 1] ?? THEMES[0]
  }

  watchEffect(() => {
    const { style } = document.documentElement
    style.colorScheme = theme.value === 'system' ? '' : theme.value
    style.setProperty('--text-scale', String(textSize.value / 100))
  })

  return { theme, textSize, resizeText, nextTheme }
})
