import { expose } from 'comlink'
import nspell from 'nspell'

const SOURCES = {
  american: () =>
    Promise.all([import('dictionary-en/index.aff?raw'), import('dictionary-en/index.dic?raw')]),
  british: () =>
    Promise.all([
      import('dictionary-en-gb/index.aff?raw'),
      import('dictionary-en-gb/index.dic?raw'),
    ]),
}
export type Spelling = keyof typeof SOURCES

const MOST_SUGGESTIONS = 6
/** Suggesting tries every slip of every letter, which takes seconds for a very long word. */
const LONGEST_SUGGESTED = 24

const loaded = new Map<Spelling, Promise<nspell>>()

function dictionary(spelling: Spelling): Promise<nspell> {
  const loading =
    loaded.get(spelling) ??
    SOURCES[spelling]().then(([rules, words]) => nspell(rules.default, words.default))
  loaded.set(spelling, loading)
  return loading
}

const dictionaries = {
  /** The words that none of the spellings has. */
  async unknown(spellings: Spelling[], words: string[]): Promise<string[]> {
    let left = words
    for (const spelling of spellings) {
      if (left.length === 0) break
      const known = await dictionary(spelling)
      left = left.filter((word) => !known.correct(word.replaceAll('’', "'")))
    }
    return left
  },

  async suggest([spelling]: Spelling[], word: string): Promise<string[]> {
    if (!spelling || word.length > LONGEST_SUGGESTED) return []
    const known = await dictionary(spelling)
    // Two letters swapped are the commonest slip, and the dictionary ranks it low.
    const swaps = Array.from(
      word.slice(1),
      (next, at) => word.slice(0, at) + next + word[at] + word.slice(at + 2),
    )
    const likely = swaps.filter((swap) => known.correct(swap) && !/.\p{Lu}/u.test(swap))
    return [...new Set([...likely, ...known.suggest(word)])].slice(0, MOST_SUGGESTIONS)
  },
}

export type Dictionaries = typeof dictionaries

expose(dictionaries)
