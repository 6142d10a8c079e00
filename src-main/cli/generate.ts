import { randomInt } from 'node:crypto'
import { existsSync, statSync } from 'node:fs'
import { formatCharacter } from '@core/character/file-format'
import { generateCharacter } from '@core/character/generate/generate'
import { UserError } from '@core/common/user-error'
import { readRules } from '../files/read-rules'
import { readCharacter } from '../library/read-character'
import { replaceFile } from '../files/write-safely'
import { warnOfErrors } from './book-errors'
import { locateBook } from './inputs'
import { EXIT, warn, type ExitCode } from './terminal'

const HIGHEST_SEED = 2 ** 31 - 1
const GENERATED_NAME = /^Character \d+$/

export async function run(
  typed: string,
  { seed: typedSeed, output }: { seed?: string; output?: string },
): Promise<ExitCode> {
  const seed = typedSeed === undefined ? randomInt(HIGHEST_SEED) : seedIn(typedSeed)
  const location = await locateBook(typed)
  const rules = await readRules(location)
  if (!rules.buildsCharacters) {
    if (warnOfErrors(rules, location)) return EXIT.faulty
    throw new UserError(
      `"${rules.book.info.title}" has no rules for making a character. Name a book with a "rules" block that asks for something.`,
    )
  }
  if (output !== undefined) await refuseToReplaceWork(output)

  const { character, problems } = generateCharacter(rules, seed)
  const [problem] = problems
  if (problem) {
    const { file, line, message } = problem
    warn(`No legal character was found, so nothing was written. ${file}:${line}: ${message}`)
    return EXIT.faulty
  }
  const text = formatCharacter({ ...character, name: `Character ${seed}` })
  if (output === undefined) process.stdout.write(text)
  else await replaceFile(output, text)
  return warnOfErrors(rules, location) ? EXIT.faulty : EXIT.fine
}

function seedIn(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= HIGHEST_SEED) return Number(typed)
  throw new UserError(`The seed "${typed}" is no whole number from 0 to ${HIGHEST_SEED}. Give one.`)
}

/** Only an empty file or a character that nobody has named yet may be written over. */
async function refuseToReplaceWork(file: string): Promise<void> {
  if (!existsSync(file) || statSync(file).size === 0) return
  const name = await readCharacter(file).then(
    ({ character }) => character.name,
    () => '',
  )
  if (GENERATED_NAME.test(name)) return
  throw new UserError(
    `${file} is already there, and is not a generated character. Name a new file.`,
  )
}
