import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'

const root = fileURLToPath(new URL('../..', import.meta.url))
const TERMS =
  /\b(oni|oniboshi|moe|willpower|virtues?|melee|noble|commoner|oneiros|lucidity|eidolon|sidereal|colleges?|providences?|paradox|destin(y|ies)|exalt(ed)?|cairn)\b/i

it("no source file has a game's own terms", () => {
  const files = ['src-core', 'src-main', 'src-renderer']
    .flatMap((folder) =>
      readdirSync(path.join(root, folder), { recursive: true, withFileTypes: true }),
    )
    .filter((entry) => entry.isFile() && !/\.(png|ico|icns)$/.test(entry.name))
    .map((entry) => path.join(entry.parentPath, entry.name))
  const found = files.flatMap((file) => {
    const [term] = TERMS.exec(readFileSync(file, 'utf8')) ?? []
    return term ? `${path.relative(root, file)}: ${term}` : []
  })
  expect([files.length > 100, found]).toEqual([true, []])
})
