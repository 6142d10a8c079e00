import { dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron'
import { existsSync } from 'node:fs'
import path from 'node:path'
import { fileStem } from '@core/common/file-stem'
import { grantedPaths } from '@core/host/contract'
import { UserError } from '@core/common/user-error'
import { documentsFolder } from '../files/user-places'

/** Lets a page name `location` from now on. */
export function grant(location: string): string {
  grantedPaths.add(location)
  return location
}

/** Unless it is told where to start, Electron 45 starts in Downloads every time. */
let lastFolder: string | undefined

export async function askWhatToOpen(
  window: BrowserWindow,
  options: OpenDialogOptions,
): Promise<string | undefined> {
  const defaultPath = lastFolder ?? documentsFolder()
  const [picked] = (await dialog.showOpenDialog(window, { defaultPath, ...options })).filePaths
  if (!picked) return undefined
  lastFolder = path.dirname(picked)
  return grant(picked)
}

/** `extension` has its dot. The path that comes back ends in it. */
export async function askWhereToSave(
  window: BrowserWindow,
  suggestion: { folder?: string; name: string; extension: string; kind: string },
): Promise<string | undefined> {
  const { folder = documentsFolder(), name, extension, kind } = suggestion
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: path.join(folder, fileStem(name) + extension),
    filters: [fileFilter(kind, extension)],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled) return undefined
  if (path.extname(filePath).toLowerCase() === extension) return grant(filePath)
  // The dialog asked about replacing the name as typed, not this one.
  const completed = filePath + extension
  if (existsSync(completed)) {
    throw new UserError(`${completed} exists already. Type that whole name to replace it.`)
  }
  return grant(completed)
}

export function fileFilter(name: string, ...extensions: string[]): FileFilter {
  return { name, extensions: extensions.map((extension) => extension.slice(1)) }
}
