import type { Diagnostic, Position } from '@core/common/diagnostic'
import type { CharacterStorage } from '@core/host/storage'
import type { Rules } from '@core/rules/model'
import { inject, type InjectionKey } from 'vue'

/** The book that the views show. It must be reactive if it can change. */
export interface ShownBook {
  readonly rules: Rules | undefined
  /** The `src` of a picture, from its path in the book. */
  imageUrl(path: string): string
  /** Tells one book from another, where several can be opened. */
  readonly location?: string
  /** Text to show in place of that of `rules`, such as the players' edition. */
  readonly readable?: Rules
  /** The mistakes and the passing examples to mark in the text. */
  readonly diagnostics?: Diagnostic[]
  readonly passing?: Position[]
}

/** All that Build, the sheet and the action panel need from the app that holds them. */
export interface Platform {
  book: ShownBook
  storage: CharacterStorage
}

export const platformKey: InjectionKey<Platform> = Symbol('platform')

export function usePlatform(): Platform {
  const platform = inject(platformKey)
  if (!platform) throw new Error('The app provides no platform')
  return platform
}
