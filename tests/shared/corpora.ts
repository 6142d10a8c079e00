import path from 'node:path'

export const CORPORA = path.resolve('../shared/corpora')
const LANGUAGES = ['brazilian-portuguese', 'english', 'french', 'italian', 'japanese', 'spanish']

/** The books in each corpus, relative to it. */
export const BOOKS = {
  'dnd5-single': ['.'],
  'dnd51-wiki': ['.'],
  fate: ['fate-core.md', 'Fate-Condensed-SRD-CC-BY.md', 'fate-accelerated-SRD.md'],
  cairn: ['.'],
  'black-hack': LANGUAGES,
  'homebrewery-v3': ['.'],
}
