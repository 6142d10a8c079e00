import path from 'node:path'
import { didYouMean } from '@core/common/names'
import { isSharedFile } from '@core/writing/sharing/extension'
import { UserError } from '@core/common/user-error'
import { identify } from '../files/file-kind'
import { bundledBooks, exampleCharacters } from '../files/folder-listing'
import { buildFolder } from '../files/installation'
import { readCharacter } from '../library/read-character'
import { electronCommand, hasDisplay } from '../runtime/electron-command'
import { runElectron } from '../runtime/run-electron'
import { shellWord } from '../runtime/shell-word'
import { locateBook, namesCharacter } from './inputs'
import { EXIT, plain, print, type ExitCode } from './terminal'

/** Opens the desktop app. `words` are whatever was typed that is none of the `commands`. */
export async function run(words: string[], commands: string[]): Promise<ExitCode> {
  const [typed, ...excess] = words
  if (typed !== undefined && excess.length) {
    const remedy = didYouMean(typed, commands, `The commands are ${commands.join(', ')}.`)
    throw new UserError(`There is no command "${typed}". ${remedy}`)
  }
  if (typed !== undefined && isSharedFile(typed) && !hasDisplay()) return receive(typed)
  const switches = typed === undefined ? [] : await switchesFor(typed, commands)
  if (!hasDisplay()) {
    throw new UserError(`There is no display, so the window cannot open. ${await alternative()}`)
  }
  const command = await electronCommand(path.join(buildFolder, 'main/index.js'), {
    headless: false,
  })
  command.parameters.push(...switches)
  await runElectron(command)
  return EXIT.fine
}

async function switchesFor(typed: string, commands: string[]): Promise<string[]> {
  if (isSharedFile(typed)) {
    await (await import('../sharing/shared-file')).readSharedFile(typed)
    return [`--shared=${path.resolve(typed)}`]
  }
  const { kind, path: place } = identify(path.resolve(typed))
  if (kind === 'party' || kind === 'book') return [`--${kind}=${place}`]
  if (!namesCharacter(typed)) return [`--book=${await locateBook(typed, commands)}`]
  // Read only to refuse a bad file here. The app finds its book, as it knows the recent ones too.
  await readCharacter(typed)
  return [`--character=${path.resolve(typed)}`]
}

async function receive(file: string): Promise<ExitCode> {
  const { readSharedFile } = await import('../sharing/shared-file')
  const { receiveBook } = await import('../sharing/receive-book')
  const { message, location } = await receiveBook(await readSharedFile(file))
  print([plain(message), plain(location)])
  return EXIT.fine
}

async function alternative(): Promise<string> {
  const program = process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'rulewright'
  const [example] = (await Promise.all((await bundledBooks()).map(exampleCharacters))).flat()
  if (!example) return `To see what works without one: ${program} --help`
  const quoted = shellWord(path.relative('.', example))
  return `To print an example sheet: ${program} sheet ${quoted} -o ${path.parse(example).name}.pdf`
}
