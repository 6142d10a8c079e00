import { app } from 'electron'
import * as modules from 'node:module'
import path from 'node:path'
import { nameProfile } from './host/user-folders'

/** Electron's Node has these. The oldest that runs the command line, whose types we use, has not. */
interface CompileCache {
  enableCompileCache(folder: string): unknown
  flushCompileCache(): void
}

// The rest is loaded only after this, so that each launch reuses the code that the last compiled.
const { enableCompileCache, flushCompileCache } = modules as unknown as CompileCache
nameProfile()
enableCompileCache(path.join(app.getPath('userData'), 'Compiled'))
app.on('quit', () => flushCompileCache())

await import('./index')
