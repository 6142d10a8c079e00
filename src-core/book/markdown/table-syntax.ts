import { gfmTable } from 'micromark-extension-gfm-table'
import type { Construct, Extension } from 'micromark-util-types'
import { skipPlainText } from './shortcuts'

const TABLE = gfmTable().flow?.null as Construct

/** After a blank line it is no body row, and with no dash in the next line it is no header. */
const NO_ROW = /(?<=\n\n)[^\n]*\n[^\n-]*(?![^\n])/y

/** Pipe tables for one source text. Left to itself, the extension reads every paragraph as a row. */
export function tableSyntax(source: string): Extension {
  const skipPlain = skipPlainText(source)
  const table: Construct = {
    ...TABLE,
    resolveAll: (events, context) =>
      skipPlain(TABLE.resolveAll?.(events, context) ?? events, context),
    tokenize(effects, ok, nok) {
      NO_ROW.lastIndex = this.now().offset
      return NO_ROW.test(source) ? nok : TABLE.tokenize.call(this, effects, ok, nok)
    },
  }
  return { flow: { null: table } }
}
