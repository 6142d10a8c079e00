import type { Party } from '@core/party/model'
import type { Rules } from '@core/rules/model'
import { inject, provide, type InjectionKey } from 'vue'

/** The open party and its rules, both of which are there for as long as the table is shown. */
export interface TableContext {
  readonly party: Party
  readonly rules: Rules
}

const TABLE: InjectionKey<TableContext> = Symbol('table')

export function provideTable(context: TableContext): void {
  provide(TABLE, context)
}

export function useTable(): TableContext {
  const context = inject(TABLE)
  if (!context) throw new Error('This component belongs inside the table')
  return context
}
