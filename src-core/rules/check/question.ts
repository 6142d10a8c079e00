import { Formula, type FormulaSetting, type WantedType } from '../formula'
import { refuse } from '../../syntax/mistake'
import type { Choice } from '../model'
import type { Statement } from '../../syntax/ast'
import type { Clause } from '../../syntax/statements'

export type FormulaFor = (
  clause: Clause,
  wanted: WantedType,
  more?: Partial<FormulaSetting>,
) => Formula | undefined

/** What a `choose`, `ruling`, `deal` or `ask` line offers. */
export function questionIn(
  { clauses, at }: Statement,
  formula: FormulaFor,
): Pick<Choice, 'input' | 'default'> {
  const options = clauses.as ? undefined : formula('from', 'list')
  const typed = (['text', 'number', 'tick'] as const).find((kind) => kind === clauses.as?.text)
  const input = options ?? typed
  if (!input) return refuse('syntax', 'After "as", write text, number or tick.', at)
  return { input, default: formula('default', 'any', { among: options }) }
}
