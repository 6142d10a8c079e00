import type { Character } from '@core/engine/character'
import type { CharacterFile } from '@core/host/contract'
import type { ReturnedSheet } from '@core/publish/sheet/model'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'

export interface PartySheet extends ReturnedSheet {
  /** As she was printed. */
  character: Character
}

/** The last PDF of several characters that was opened, until each of its sheets is dealt with. */
export const usePartyPdfStore = defineStore('party-pdf', () => {
  const file = shallowRef<CharacterFile>()
  const waiting = shallowRef<PartySheet[]>([])
  const isChoosing = ref(false)

  async function offer(read: CharacterFile): Promise<void> {
    // Loaded late, since the window has this store from its start.
    const { parseCharacter } = await import('@core/character/file-format')
    waiting.value = (read.sheets ?? []).map((sheet) => ({
      ...sheet,
      character: parseCharacter(sheet.text, read.fileName),
    }))
    file.value = read
    isChoosing.value = true
  }

  function settle(sheets: PartySheet[]): void {
    waiting.value = waiting.value.filter((sheet) => !sheets.includes(sheet))
  }

  return { file, waiting, isChoosing, offer, settle }
})
