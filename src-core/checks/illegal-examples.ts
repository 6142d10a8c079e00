import type { SourceFile } from '../book/model'
import { type Diagnostic, diagnostic } from '../common/diagnostic'
import { nearestName } from '../common/names'
import type { Rules } from '../rules/model'
import { type LostName, namesLostByExamples, recordOfLost } from './lost-names'

export const LOST_NAME = 'lost-name'

/** One error for each name that the book has lost and its example characters still hold. */
export function illegalExamples(
  rules: Rules,
  characters: SourceFile[],
): { lost: LostName; diagnostic: Diagnostic }[] {
  return namesLostByExamples(rules, characters).map((lost) => {
    const { name, holder, files, candidates, at } = lost
    const who = `${new Intl.ListFormat('en').format(files)} ${files.length > 1 ? 'are' : 'is'}`
    const record = recordOfLost(rules, lost, nearestName(name, candidates) ?? 'New name')
    const message =
      `${holder ? `"${holder}"` : 'The book'} has no "${name}", so ${who} no longer legal. ` +
      `If it is gone for good, mend ${files.length > 1 ? 'them' : 'her'} in Build. ` +
      `If it has a new name, add this line to the rules: ${record}`
    return { lost, diagnostic: diagnostic('error', LOST_NAME, message, at) }
  })
}
