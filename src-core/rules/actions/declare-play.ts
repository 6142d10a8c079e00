import { foldName } from '../../common/names'
import { type LaterLine, tryLine, refuseDuplicate } from '../declare/declare-blocks'
import { attempt } from '../../syntax/mistake'
import { type Rules, lostFrom } from '../model'
import type { Statement } from '../../syntax/ast'
import { checkPool } from '../check/check-pool'
import { checkProcedure } from './check-steps'

/** Names the pools, actions and handlers, so that any formula can refer to them. */
export function declarePlay(rules: Rules, lines: LaterLine[]): void {
  const pools = new Map<string, Pick<Statement, 'at' | 'verb'>>()
  const procedures: typeof pools = new Map()
  for (const { verb, statement, scope } of lines) {
    const { at, subjects } = statement
    if (scope !== rules.root || (verb !== 'dice' && verb !== 'action' && verb !== 'on')) continue
    const name = subjects.map(({ text }) => text.replace(/\s+/g, ' ')).join()
    tryLine(rules, statement, () => {
      const named = verb === 'dice' ? pools : procedures
      const twin = named.get(foldName(name))
      // Any number of handlers may answer one button.
      if (twin && (twin.verb !== 'on' || verb !== 'on')) refuseDuplicate(name, twin.at, at)
      if (!twin) named.set(foldName(name), { at, verb })
      const declared = { name, at, statement, fault: lostFrom(rules, statement)?.fault }
      if (verb === 'dice') rules.pools.push(declared)
      else rules.procedures.push({ ...declared, kind: verb })
    })
  }
}

export function checkPlay(rules: Rules): void {
  // A broken pool has reported its own fault.
  const ignore = (): void => undefined
  for (const pool of rules.pools) attempt<unknown>(() => checkPool(rules, pool), ignore)
  for (const procedure of rules.procedures) checkProcedure(rules, procedure, [])
}
