import type { Rules } from '../model'
import { type LaterLine, tryLine, refuseMisplaced } from './declare-blocks'
import { declareQuickForm, declareSheet, declareShow } from './layout'
import { declareRename, lastNamesIn } from './renames'

/** Reads the lines that may name any member. Returns the ids of the sections with a `show` line. */
export function declareLaterLines(rules: Rules, lines: LaterLine[]): Set<string> {
  const showing = new Set<string>()
  const lastNames = lastNamesIn(lines.map((line) => line.statement))
  for (const { verb, statement, scope } of lines) {
    tryLine(rules, statement, () => {
      if (verb !== 'show' && scope !== rules.root) refuseMisplaced(statement)
      switch (verb) {
        case 'show':
          declareShow(rules, scope, statement)
          return showing.add(statement.at.sectionId)
        case 'sheet':
          return declareSheet(rules, statement)
        case 'example':
          return rules.examples.push(statement)
        case 'quick':
          return declareQuickForm(rules, statement)
        case 'renamed':
          return declareRename(rules, statement, lastNames.get(statement))
        // `declarePlay` has named these already, since the lines above may refer to them.
        case 'dice':
        case 'action':
        case 'on':
          return
      }
    })
  }
  return showing
}
