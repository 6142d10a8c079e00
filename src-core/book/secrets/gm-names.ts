const GM =
  '(?:gms?|dms?|mj|dj|sl|(?:game|dungeon) ?masters?|spielleit(?:er|erin|ung)|maître du jeu)'
/** These also head advice that is meant for every reader, so they count only beside "only". */
const OTHER_GM =
  '(?:referee|keeper|warden|judge|storyteller|narrator|director|mc|meister|master|mestre)s?'
const ANY_GM = `(?:${GM}|${OTHER_GM})`
const SECRET =
  '(?:secret[eo]?s?|segret[oi]|segredos?|geheim(?:es|nis|nisse)?|meisterinfo\\w*|private?|hidden)'
const NOTES = '(?:notes?|notiz(?:en)?|info\\w*|secrets?|tips?)'
const ONLY = [
  `${ANY_GM}(?: s)? ?(?:eyes ?)?(?:only|uniquement|seulement)`,
  `(?:only|nur|s[oó]lo|s[oó]|apenas|réservée?)(?: (?:for|für|para|per|au))?(?: (?:the|den|die|el|il|o))? ${ANY_GM}`,
  'not ?for ?(?:the )?players|no ?players|nicht für spieler\\w*',
].join('|')
const GM_NOTE = `(?:(?:for|für) ?(?:the|den|die)? ?)?${GM}(?:(?: s)? ?${NOTES})?|${SECRET}`

const SAYS_ONLY = new RegExp(`(?:^| )(?:${ONLY})(?: |$)`)
const NAMES_GM = new RegExp(`(?:^| )(?:${GM_NOTE})(?: |$)`)
const IS_GM_NOTE = new RegExp(`^ ?(?:${GM_NOTE}) ?$`)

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

function wordsOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\./g, (dot, at: number, all: string) => (/\b[gd]$/.test(all.slice(0, at)) ? '' : dot))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
}
