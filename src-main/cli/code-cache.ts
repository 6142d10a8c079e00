import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { deserialize, serialize } from 'node:v8'
import { Script } from 'node:vm'
import { cacheFolder } from '../files/user-places'

interface CodeCache {
  build: string
  chunks: Map<string, Buffer>
}

/**
 * Runs a CommonJS bundle whose chunks lie beside `entry`, with the code that V8 compiled in the
 * last run of the same `name`. Node does this by itself only from version 22. A cache that cannot
 * be read or written is simply not used.
 */
export function runCached(entry: string, name: string): void {
  const folder = path.dirname(entry)
  const file = path.join(cacheFolder(), 'code', name)
  const build = [entry, statSync(entry).mtimeMs, process.version, process.arch].join()
  const cached = readChunks(file, build)
  const loaded = new Map<string, { script: Script; module: { exports: unknown } }>()
  const requireOutside = createRequire(entry)

  function load(id: string): unknown {
    if (!id.startsWith('./')) return requireOutside(id)
    const known = loaded.get(id)
    if (known) return known.module.exports
    const filename = path.join(folder, id)
    const source = `(function(exports,require,module,__filename,__dirname){${readFileSync(filename, 'utf8')}\n})`
    const script = new Script(source, { filename, cachedData: cached.get(id) })
    const module = { exports: {} }
    loaded.set(id, { script, module })
    script.runInThisContext()(module.exports, load, module, filename, folder)
    return module.exports
  }

  // At the end, so that it holds every function that was called; and not from a run cut short.
  process.once('exit', (code) => {
    const scripts = [...loaded].map(([id, { script }]) => ({ id, script }))
    if (code > 1 || scripts.every(({ script }) => script.cachedDataRejected === false)) return
    for (const { id, script } of scripts) cached.set(id, script.createCachedData())
    save(file, { build, chunks: cached })
  })
  load(`./${path.basename(entry)}`)
}

function readChunks(file: string, build: string): CodeCache['chunks'] {
  try {
    const cache = deserialize(readFileSync(file)) as CodeCache
    return cache.build === build ? cache.chunks : new Map()
  } catch {
    return new Map()
  }
}

/** Renamed into place, since V8 trusts what it is given and another run may be reading. */
function save(file: string, cache: CodeCache): void {
  const part = `${file}.${process.pid}`
  try {
    mkdirSync(path.dirname(file), { recursive: true })
    writeFileSync(part, serialize(cache), { flush: true })
    renameSync(part, file)
  } catch {
    // The next run compiles its code again.
  }
}
