import { existsSync } from 'node:fs'
import path from 'node:path'
import { afterEach, expect, it, vi } from 'vitest'
import { systemFolders } from '@main/files/user-places'
import { nameProfile } from '@main/host/user-folders'
import { temporaryFolder } from '../temporary-folder'

const app = vi.hoisted(() => ({ setName: vi.fn(), getPath: vi.fn(), setPath: vi.fn() }))
vi.mock('electron', () => ({ app }))

afterEach(() => void vi.unstubAllEnvs())

it('starts with the customary Documents folder when the system cannot name one', () => {
  const [appData, customary] = [temporaryFolder(), systemFolders.documents]
  vi.stubEnv('RULEWRIGHT_USER_DATA', '')
  app.getPath.mockImplementation((name) => {
    if (name === 'documents') throw new Error("Failed to get 'documents' path")
    return appData
  })
  nameProfile()
  expect(systemFolders).toEqual({ appData, documents: customary })
})

it('makes a new profile’s folder before it tells Electron of it', () => {
  const profile = path.join(temporaryFolder(), 'new', 'profile')
  vi.stubEnv('RULEWRIGHT_USER_DATA', profile)
  app.setPath.mockImplementation((_, folder) => existsSync(folder) && folder)
  nameProfile()
  expect(app.setPath).toHaveLastReturnedWith(profile)
})
