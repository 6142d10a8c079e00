import { app } from 'electron'
import path from 'node:path'

/** Applies RULEWRIGHT_USER_DATA. Call it before Electron is ready. */
export function nameProfile(): void {
  app.setName('Rulewright')
  const profile = process.env.RULEWRIGHT_USER_DATA || path.join(app.getPath('appData'), app.name)
  app.setPath('userData', path.resolve(profile))
}

export function documentsFolder(): string {
  return path.resolve(process.env.RULEWRIGHT_DOCUMENTS || app.getPath('documents'))
}

export function charactersFolder(): string {
  return path.join(documentsFolder(), app.name, 'Characters')
}
