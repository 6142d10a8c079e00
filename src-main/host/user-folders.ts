import { app } from 'electron'
import path from 'node:path'
import { documentsFolder, profileFolder, systemFolders } from '../files/user-places'

export { documentsFolder }

/** Applies RULEWRIGHT_USER_DATA. Call it before Electron is ready. */
export function nameProfile(): void {
  app.setName('Rulewright')
  systemFolders.appData = app.getPath('appData')
  systemFolders.documents = app.getPath('documents')
  app.setPath('userData', profileFolder())
}

export function charactersFolder(): string {
  return path.join(documentsFolder(), app.name, 'Characters')
}
