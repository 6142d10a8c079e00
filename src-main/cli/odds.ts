import { poolChance } from '@core/actions/pool-chance'
import { UserError } from '@core/common/user-error'
import { readBook } from '../files/read-book'
import { warnOfErrors } from './book-errors'
import { compileRecalled } from './last-book'
import { locateBook } from './inputs'
import { EXIT, print, printJson, type ExitCode } from './terminal'

export async function run(
  typed: string,
  { pool, need, json }: { pool: string; need: string; json?: boolean },
): Promise<ExitCode> {
  if (!/^\d{1,9}$/.test(pool))
    throw new UserError(`--pool is "${pool}". Give a whole number of dice.`)
  if (!/^-?\d{1,9}$/.test(need)) throw new UserError(`--need is "${need}". Give a whole number.`)
  const location = await locateBook(typed)
  const compiled = await compileRecalled(await readBook(location))
  const chance = poolChance(compiled.rules, Number(pool), Number(need))
  if (json) printJson({ chance })
  else
    print([
      `${pool} dice score at least ${need} in ${Number((chance * 100).toPrecision(6))}% of rolls.`,
    ])
  return warnOfErrors(compiled, location) ? EXIT.faulty : EXIT.fine
}
