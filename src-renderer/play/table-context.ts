import type { Party } from '@core/party/model'
import type { Rules } from '@core/rules/model'
import { createContext } from 'reka-ui'

/** The open party and its rules, both of which are there for as long as the table is shown. */
export interface TableContext {
  readonly party: Party
  readonly rules: Rules
}

export const [useTable, provideTable] = createContext<TableContext>('PartyTable')
