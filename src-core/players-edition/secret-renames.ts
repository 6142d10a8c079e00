import type { CutSpan } from '../book/secrets/cut-spans'
import { lineKey } from '../common/diagnostic'
import type { Rules } from '../rules/model'
import type { Rewrite } from './rewrite-places'

/** Rename writes its `renamed` line in the open, even when both of its names are secret. */
export function cutSecretRenames(open: Rules, whole: () => Rules): Rewrite[] {
  const faults = open.diagnostics.filter(({ severity }) => severity === 'error')
  const known = new Set(faults.length > 0 ? whole().diagnostics.map(lineKey) : [])
  return faults
    .filter((fault) => !known.has(lineKey(fault)))
    .map(({ file, line }) => ({ file, line, column: 1, spanAt: renamedLineAt }))
}

function renamedLineAt(text: string, start: number): CutSpan | undefined {
  const renamed = /([ \t>]*)renamed .*/y
  renamed.lastIndex = start
  const [typed, marks = ''] = renamed.exec(text) ?? []
  if (typed === undefined) return undefined
  return { from: start + marks.length, to: start + typed.length, replacement: '' }
}
