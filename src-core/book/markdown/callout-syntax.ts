import { definition } from 'micromark-core-commonmark'
import type { Construct, Extension } from 'micromark-util-types'

/**
 * Keeps `[!gm]: Secret` from defining a link. As one it would vanish, and turn every other `[!gm]`
 * in its file into a link, so that those callouts would be published.
 */
export function calloutSyntax(source: string): Extension {
  const otherDefinition: Construct = {
    tokenize(effects, ok, nok) {
      const isCallout = source.startsWith('[!', this.now().offset)
      return isCallout ? nok : definition.tokenize.call(this, effects, ok, nok)
    },
  }
  return {
    disable: { null: ['definition'] },
    contentInitial: { ['['.charCodeAt(0)]: otherDefinition },
  }
}
