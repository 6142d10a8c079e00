import { createContext } from 'reka-ui'
import type { MenuCommand } from '@core/host/contract'

/** What the user can ask for from anywhere. Each ends in the workspace that shows its result. */
export interface Commands {
  readBook(location: string): Promise<void>
  pickBook(kind: 'folder' | 'file'): Promise<void>
  /** Under the open house rules if they lie on her book, unless `inOwnBook`. */
  openCharacter(path: string, inOwnBook?: boolean): Promise<void>
  pickCharacter(): Promise<void>
  /** In the book at `location`, or else in the open one. */
  newCharacter(location?: string): Promise<void>
  /** With no folder, Play offers a new party. */
  openParty(folder?: string): Promise<void>
  /** Opens, in turn, what has been dropped on the window or handed to the app. */
  openArrivals(): Promise<void>
  run(command: MenuCommand): void
}

/** The app provides these, so that a view need not import every workspace that they lead to. */
export const [useCommands, provideCommands] = createContext<Commands>('App')
