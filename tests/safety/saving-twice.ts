// Replaces a.md in a folder and creates b.md, as an ordinary user, and prints what came of each.
import path from 'node:path'
import { faultLine } from '@main/files/faults'
import { createFile, replaceFile } from '@main/files/write-safely'

const NOBODY = 65534

const [folder] = process.argv.slice(2)
// Permissions do not bind root.
if (process.getuid() === 0) process.setuid(NOBODY)
// A limit on the size of files also sends this signal, which a full disk does not.
process.on('SIGXFSZ', () => undefined)
const text = 'New\n'.repeat(20_000)
console.log(await replaceFile(path.join(folder, 'a.md'), text).catch(faultLine))
console.log(await createFile(folder, 'b', '.md', text).catch(faultLine))
