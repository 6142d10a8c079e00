import { compileBook } from '@core/compile/compile-book'
import { compileRules } from '@core/compile/compile-rules'
import type { Rules } from '@core/rules/model'
import { readBook } from './read-book'

/** Reads and compiles the whole book at `location`, secrets included. */
export async function readRules(location: string): Promise<Rules> {
  return compileRules(compileBook(await readBook(location)))
}
