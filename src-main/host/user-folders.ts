import { app } from 'electron'
import { mkdirSync } from 'node:fs'
import { profileFolder, systemFolders } from '../files/user-places'

/** Applies RULEWRIGHT_USER_DATA. Call it before Electron is ready. */
export function nameProfile(): void {
  app.setName('Rulewright')
  for (const name of ['appData', 'documents'] as const) {
    try {
      systemFolders[name] = app.getPath(name)
    } catch {
      // Windows has no answer while the folder's drive is away. The customary place stands in.
    }
  }
  try {
    // Electron's docs ask that the folder exist.
    mkdirSync(profileFolder(), { recursive: true })
  } catch {
    // Whatever is first saved there reports the cause, in a window that can show it.
  }
  app.setPath('userData', profileFolder())
}
