import { formatCharacter } from '@core/character/file-format'
import type { Character } from '@core/engine/character'
import type { CharacterFile, SavedCharacter } from '@core/host/contract'
import { shallowReactive } from 'vue'
import { host } from '../shell/host'
import { messageOf } from '../shell/notice-store'

const SAVE_DELAY_MS = 500
const RETRY_MS = 5000

export interface SaveState {
  /** `untouched` is a new character or an example that has no file of the user's yet. */
  phase: 'untouched' | 'saving' | 'saved' | 'failed'
  path?: string
  fileName?: string
  isExample: boolean
  /** Why the last save failed, in one line. */
  fault?: string
}

/** Keeps one character and its file in step. */
export interface Autosave {
  state: Readonly<SaveState>
  /** Saves this version soon. */
  schedule(character: Character): void
  /** Settles when every change is on disk or has failed, as `state` then tells. */
  flush(): Promise<void>
  saveAs(): Promise<void>
}

export function startAutosave(
  opened: Character,
  file: CharacterFile | undefined,
  onDiverted: (saved: SavedCharacter) => void,
  /** Gives a changed character the form in which she is written. */
  prepare: (character: Character) => Character,
): Autosave {
  const state = shallowReactive<SaveState>({
    phase: file && !file.isExample ? 'saved' : 'untouched',
    path: file?.path,
    fileName: file?.fileName,
    isExample: file?.isExample ?? false,
  })
  let latest = opened
  // Not the file's own text: opening a hand-written file must not reformat it.
  let savedText = formatCharacter(latest)
  let timer: ReturnType<typeof setTimeout> | undefined
  let queue = Promise.resolve()

  /** Writes run one at a time, because each may change the path that the next one needs. */
  function enqueue(write: (text: string) => Promise<SavedCharacter | undefined>): Promise<void> {
    queue = queue.then(async () => {
      const writing = latest
      const text = formatCharacter(writing === opened ? writing : prepare(writing))
      try {
        const saved = await write(text)
        if (saved) {
          savedText = text
          Object.assign(state, { path: saved.path, fileName: saved.fileName, isExample: false })
          if (saved.diverted) onDiverted(saved)
        }
        if (text !== savedText || writing !== latest) return
        const phase = state.path && !state.isExample ? 'saved' : 'untouched'
        Object.assign(state, { phase, fault: undefined })
      } catch (error) {
        Object.assign(state, { phase: 'failed', fault: messageOf(error) })
        // The cause may pass by itself, as when another program lets go of the file.
        if (text !== savedText) flushAfter(RETRY_MS)
      }
    })
    return queue
  }

  function flush(): Promise<void> {
    clearTimeout(timer)
    return enqueue(async (text) => {
      if (text === savedText) return undefined
      if (!state.path) return host.createCharacter(latest.name, text)
      return host.saveCharacter(state.path, text)
    })
  }

  function schedule(character: Character): void {
    latest = character
    if (state.phase !== 'failed') state.phase = 'saving'
    flushAfter(SAVE_DELAY_MS)
  }

  function flushAfter(delay: number): void {
    clearTimeout(timer)
    timer = setTimeout(() => void flush(), delay)
  }

  const saveAs = (): Promise<void> => enqueue((text) => host.saveCharacterAs(latest.name, text))

  return { state, schedule, flush, saveAs }
}
