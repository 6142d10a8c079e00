import type { NameMatch, NameSearch } from './name-search'
import type { TextSearch } from './text-search'

/** With its name's standing, a topic comes just above a passage that has the phrase. */
const SCORE = { topic: 48, rarity: 8, covered: 4, dwelling: 6 }
/** More words than these beside the name are a phrase from the text. */
const MOST_OTHER_WORDS = 2
/** The words that make a query a question. */
const ASKING =
  /^(?:(?:how|what|when|can) (?:(?:do|does|is|are|to|i|you|an?|the) )*|rules? for )| (?:works?|rules?)$/g

/**
 * Finds the heading that some of the words name, when its text has the others: "falling damage"
 * is under Falling. The rarer the name's words are in the book, the likelier they are the topic.
 */
export function findTopics(query: string[], names: NameSearch, text: TextSearch): NameMatch[] {
  const typed = query.join(' ').replace(ASKING, '').split(' ')
  const rarityOf = (words: string[]): number =>
    words.reduce((sum, word) => sum + text.rarityOf(word), 0)
  return names.headingsAmong(typed).flatMap(({ name, standing, others, words }) => {
    if (others.length > MOST_OTHER_WORDS) return []
    const dwelling = Math.min(
      ...(others.length > 0 ? others : typed).map((word) => text.dwellingOn(word, name.sectionId)),
    )
    if (dwelling === 0) return []
    const score =
      SCORE.topic +
      SCORE.rarity * (1 - rarityOf(others) / rarityOf(typed)) +
      SCORE.covered * (1 - others.length / typed.length) +
      SCORE.dwelling * dwelling
    return { name, score: score + standing, guessed: false, words: [...words, ...others] }
  })
}
