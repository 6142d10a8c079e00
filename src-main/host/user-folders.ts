import { app } from 'electron'
import { profileFolder, systemFolders } from '../files/user-places'

/** Applies RULEWRIGHT_USER_DATA. Call it before Electron is ready. */
export function nameProfile(): void {
  app.setName('Rulewright')
  systemFolders.appData = app.getPath('appData')
  systemFolders.documents = app.getPath('documents')
  app.setPath('userData', profileFolder())
}
