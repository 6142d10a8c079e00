// Saves ever later versions of the files that it is given, and prints each version once it is saved.
// It also creates a new file of each version in `created`.
import { writeSync } from 'node:fs'
import { createFile, replaceFile } from '@main/files/write-safely'

const [first, created, ...files] = process.argv.slice(2)
for (let version = Number(first); ; version++) {
  const text = `${version}\n`.repeat(20_000)
  await Promise.all([
    ...files.map((file) => replaceFile(file, text)),
    createFile(created, String(version), '.character', text),
  ])
  writeSync(1, `${version}\n`)
}
