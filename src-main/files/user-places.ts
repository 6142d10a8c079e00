import { homedir } from 'node:os'
import path from 'node:path'

const APP_FOLDER = 'Rulewright'

/** The system's own folders. The app asks the system; the command line goes by custom. */
export const systemFolders = {
  documents: path.join(homedir(), 'Documents'),
  appData:
    process.platform === 'darwin'
      ? path.join(homedir(), 'Library', 'Application Support')
      : process.env.APPDATA || process.env.XDG_CONFIG_HOME || path.join(homedir(), '.config'),
}

export function profileFolder(): string {
  return path.resolve(
    process.env.RULEWRIGHT_USER_DATA || path.join(systemFolders.appData, APP_FOLDER),
  )
}

export function recentsFile(): string {
  return path.join(profileFolder(), 'recents.json')
}

export function documentsFolder(): string {
  return path.resolve(process.env.RULEWRIGHT_DOCUMENTS || systemFolders.documents)
}

/** Where new and received books are put. */
export function booksFolder(): string {
  return path.join(documentsFolder(), APP_FOLDER, 'Books')
}

export function charactersFolder(): string {
  return path.join(documentsFolder(), APP_FOLDER, 'Characters')
}

export function partiesFolder(): string {
  return path.join(documentsFolder(), APP_FOLDER, 'Parties')
}

/** Holds the versions that received ones have taken the place of. */
export function olderBooksFolder(): string {
  return path.join(documentsFolder(), APP_FOLDER, 'Older versions')
}

export function screensFolder(): string {
  return path.join(documentsFolder(), APP_FOLDER, 'Screens')
}

export function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env
  const usual = process.platform === 'darwin' ? 'Library/Caches' : '.cache'
  return path.join(XDG_CACHE_HOME || LOCALAPPDATA || path.join(homedir(), usual), 'rulewright')
}
