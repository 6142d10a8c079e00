const GM = `(?:${[
  'gms?|dms?|(?:game|dungeon) ?masters?',
  'sl|spielleit(?:er|ers|erin|ung)',
  'mj|ma[iî]tre(?:sse)? d[eu] jeu|meneu(?:r|se)(?: d[eu] jeu)?',
  'dj|directora? del? juego|mestre d[eo] jogo|mistrza? gry|spelleider|spelledare',
].join('|')})`
/** These also head advice that is meant for every reader, so they count only beside "only". */
const OTHER_GM =
  '(?:referee|keeper|warden|judge|storyteller|narrator|director|mc|meister|m[aá]ster|mestre)s?'
const ANY_GM = `(?:${GM}|${OTHER_GM})`
const SECRET =
  '(?:secret[eo]?s?|segret[oi]|segredos?|geheim(?:es|nis|nisse)?|meisterinfo\\w*|private?|privée?|privad[oa]|confidenti[ae]l|hidden)'
const NOTES = `(?:not[ae]s?|notiz(?:en)?|notatki|hinweise?|info\\w*|tips?|${SECRET})`
/** "For the" and "of the", in the languages whose words for the GM are known. */
const FOR_THE =
  '(?:(?:for|für|pour|para|per|voor|dla|au|du|de|des|del|do) ?)?(?:(?:the|den|die|le|la|el|il|o|de) )?'
const GM_ONLY = `${ANY_GM}(?: s)? ?(?:eyes ?)?(?:only|uniquement|seulement)`
const ONLY = [
  GM_ONLY,
  `(?:only|nur|uniquement|seulement|s[oó]lo|s[oó]|apenas|réservée?) ${FOR_THE}${ANY_GM}`,
  'not ?for ?(?:the )?players|no ?players|nicht für spieler\\w*|(?:pas pour les|interdit aux) joueurs',
].join('|')
const GM_NOTE = `(?:${NOTES} )?${FOR_THE}(?:the)?${GM}(?:(?: s)? ?${NOTES})?|${SECRET}`

const SAYS_ONLY = new RegExp(`(?:^| )(?:${ONLY})(?: |$)`)
const NAMES_GM = new RegExp(`(?:^| )(?:${GM_NOTE})(?: |$)`)
const IS_GM_NOTE = new RegExp(`^ ?(?:${GM_NOTE}) ?$`)
const IS_LABEL = new RegExp(
  `^ ?(?:(?:${SECRET} |${NOTES} )?(?:for )?(?:the )?(?:${ONLY})(?: ${NOTES}| section)?|${GM}(?: s)? secrets?) ?$`,
)
const IS_TAG = new RegExp(`^ ?(?:${ANY_GM}(?: ?(?:notes?|secrets?))?|secrets?|private|geheim) ?$`)
const IS_OTHER_GM = new RegExp(`^ ?(?!narrator)${OTHER_GM}(?:(?: s)? ?${NOTES})? ?$`)

/** A quick test that every label, tag and kind below passes. */
export const MAY_NAME_GM = new RegExp(`(?<![a-z])${ANY_GM}|g\\.m|players|spieler|joueurs|#\\w`, 'i')

/** Whether a kind of callout, a class or a setting, such as `GM note` or `dm-only`, is the GM's. */
export function isGmName(name: string): boolean {
  return NAMES_GM.test(wordsOf(name)) || saysGmOnly(name)
}

/** Whether a title or a tag says that only the GM may read on. "Advice for the GM" does not. */
export function saysGmOnly(title: string): boolean {
  return SAYS_ONLY.test(wordsOf(title))
}

/** Whether a box's title says so, or is nothing but the name of such a box, as "DM notes" is. */
export function isGmTitle(title: string): boolean {
  return saysGmOnly(title) || IS_GM_NOTE.test(wordsOf(title))
}

/** Whether words say "GM only" and no more. "Only the GM rolls" and "No players" are plain prose. */
export function isGmLabel(label: string): boolean {
  const words = wordsOf(label)
  return IS_LABEL.test(words) && !/^ ?(?:no ?players|only the \S+) ?$/.test(words)
}

/** Whether a tag, such as `gm` or `#secret/plot`, may be meant to keep something from players. */
export function isGmTag(tag: string): boolean {
  return saysGmOnly(tag) || IS_TAG.test(wordsOf(tag.replace(/\/.*/, '')))
}

/** Whether a kind of callout is another game's word for the GM, as `keeper` is. */
export function isOtherGmName(kind: string): boolean {
  return IS_OTHER_GM.test(wordsOf(kind))
}

function wordsOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\./g, (dot, at: number, all: string) => (/\b[gd]$/.test(all.slice(0, at)) ? '' : dot))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
}
