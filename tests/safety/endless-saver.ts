// Saves ever later versions of the files that it is given, and prints each version once it is saved.
import { writeSync } from 'node:fs'
import { replaceFile } from '@main/files/write-safely'

const [first, ...files] = process.argv.slice(2)
for (let version = Number(first); ; version++) {
  await Promise.all(files.map((file) => replaceFile(file, `${version}\n`.repeat(20_000))))
  writeSync(1, `${version}\n`)
}
