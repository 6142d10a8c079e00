import type { Edit } from '@core/character/edit'
import type { Character } from '@core/engine/character'
import type { Problem, Sheet } from '@core/character/sheet'
import { inject, provide, type InjectionKey } from 'vue'
import { useCharacterStore } from '../character/character-store'
import type { PassageTarget } from '../shell/navigation-store'
import { useBuildStore } from './build-store'

/** The character whose fields are on show, and where their edits and links go. */
export interface Subject {
  character: Character | undefined
  sheet: Sheet | undefined
  problems: Problem[]
  payByHand: boolean
  edit(...edits: Edit[]): void
  /** An edit made by a key in a text box. */
  type(edit: Edit): void
  /** Goes to a field, and focuses it. */
  reveal(path: string | undefined): Promise<void>
  showPassage(passage: PassageTarget): void
}

const SUBJECT: InjectionKey<Subject> = Symbol('subject')

/** Makes the fields inside the calling component work on a character other than the builder's. */
export function provideSubject(subject: Subject): void {
  provide(SUBJECT, subject)
}

export function useSubject(): Subject {
  return inject(SUBJECT, buildersSubject, true)
}

function buildersSubject(): Subject {
  const characters = useCharacterStore()
  const build = useBuildStore()
  return {
    get character() {
      return characters.character
    },
    get sheet() {
      return characters.sheet
    },
    get problems() {
      return build.problems
    },
    get payByHand() {
      return build.payByHand
    },
    edit: characters.edit,
    type: characters.type,
    reveal: build.reveal,
    showPassage: build.showPassage,
  }
}
