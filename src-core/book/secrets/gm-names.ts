const GM = '(?:gms?|dms?|mj|sl|game ?masters?|dungeon ?masters?|spielleit(?:er|ung))'
/** These also head advice that is meant for every reader, so they count only beside "only". */
const OTHER_GM = '(?:referee|keeper|warden|judge|storyteller|narrator|director|mc)s?'
const ONLY = `(?:${GM}|${OTHER_GM})(?: s)? ?(?:eyes ?)?only|not ?for ?(?:the )?players|no ?players`

const SAYS_ONLY = new RegExp(`\\b(?:${ONLY})\\b`)
const NAMES_GM = new RegExp(
  `\\b(?:(?:for ?(?:the ?)?)?${GM}(?:notes?|info|secrets?|tips?)?|secrets?|private|hidden)\\b`,
)

/** Whether a kind of callout, a class or a setting, such as `GM note` or `dm-only`, is the GM's. */
export function isGmName(name: string): boolean {
  return NAMES_GM.test(wordsOf(name)) || saysGmOnly(name)
}

/** Whether a title or a tag says that only the GM may read on. "Advice for the GM" does not. */
export function saysGmOnly(title: string): boolean {
  return SAYS_ONLY.test(wordsOf(title))
}

function wordsOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\./g, (dot, at: number, all: string) => (/\b[gd]$/.test(all.slice(0, at)) ? '' : dot))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
}
