import { stemmer as da } from '@orama/stemmers/danish'
import { stemmer as nl } from '@orama/stemmers/dutch'
import { stemmer as en } from '@orama/stemmers/english'
import { stemmer as fi } from '@orama/stemmers/finnish'
import { stemmer as fr } from '@orama/stemmers/french'
import { stemmer as de } from '@orama/stemmers/german'
import { stemmer as it } from '@orama/stemmers/italian'
import { stemmer as no } from '@orama/stemmers/norwegian'
import { stemmer as pt } from '@orama/stemmers/portuguese'
import { stemmer as ru } from '@orama/stemmers/russian'
import { stemmer as es } from '@orama/stemmers/spanish'
import { stemmer as sv } from '@orama/stemmers/swedish'
import { stemOf } from '../words'
import { rootOf } from './spelling'

/** Gives what the forms of a folded word share: "grappl" for "grapple" and for "grappling". */
export type Stemmer = (word: string) => string

const STEMMERS = new Map(Object.entries({ da, de, en, es, fi, fr, it, nb: no, nl, no, pt, sv }))
/** A book need not state its language, and one book may have several. These scripts tell theirs. */
const BY_SCRIPT: [RegExp, Stemmer][] = [
  [/\p{sc=Cyrillic}/u, ru],
  [/\p{sc=Hangul}/u, withoutParticle],
  [/\p{sc=Arabic}/u, (word) => word.replace(/^(?:[وبفك]?ال|لل)(?=..)/, '')],
  [/\p{sc=Hebrew}/u, (word) => word.replace(/^ה(?=...)/, '')],
]
/** A shorter stem starts too many other words. */
const SHORTEST_ROOT = 4

export function stemmerOf(language = 'en'): Stemmer {
  const ofLanguage = STEMMERS.get(language.toLowerCase().replace(/[-_].*/, '')) ?? stemOf
  const known = new Map<string, string>()
  return (word) => {
    let stem = known.get(word)
    if (stem === undefined) {
      stem = (BY_SCRIPT.find(([script]) => script.test(word))?.[1] ?? ofLanguage)(word) || word
      known.set(word, stem)
    }
    return stem
  }
}

/** The letters to look for in a text, to find the word in any of its forms. */
export function soughtPartOf(word: string, stemmer: Stemmer): string {
  const stem = stemmer(word)
  const isTelling = stem.length >= SHORTEST_ROOT || /\p{Lo}/u.test(stem)
  return isTelling && stem !== word && word.includes(stem) ? stem : rootOf(word)
}

/** Korean joins a particle to its noun. After one syllable, only an unmistakable one is taken off. */
function withoutParticle(word: string): string {
  return word.replace(
    /(?<=..)(?:에서|에게|으로|부터|까지|[이가은의에로와과도만])$|(?<=.)(?:에서|으로|[을를는])$/,
    '',
  )
}
