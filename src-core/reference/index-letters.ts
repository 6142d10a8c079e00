/** The first consonant of each run of 588 Hangul syllables. A doubled one is filed with its single. */
const HANGUL_INITIALS = 'ㄱㄱㄴㄷㄷㄹㅁㅂㅂㅅㅅㅇㅈㅈㅊㅋㅌㅍㅎ'
const FIRST_SYLLABLE = 0xac00
const SYLLABLES_PER_INITIAL = 588
/** Thai and Lao write these vowels before the consonant under which a word is filed. */
const LEADING_VOWEL = /^[เ-ไເ-ໄ]/
const KANA_ROWS = 'あかさたなはまやらわ'
const LIGATURES = new Map([
  ['œ', 'oe'],
  ['æ', 'ae'],
])
/** In the order of pinyin, the first character under each letter. */
const PINYIN_STARTS = {
  characters: '吖八嚓咑妸发旮哈丌咔垃呣拏喔妑七呥仨他穵夕丫帀',
  letters: 'ABCDEFGHJKLMNOPQRSTWXYZ',
}

/** A name without the article and the marks that a dictionary would pass over. */
export function filedAs(name: string): string {
  return name.replace(/^(?:the|an?) (?=\S)|^ال(?=\S\S)/i, '').replace(/^[^\p{L}\p{N}]+/u, '')
}

/** The heading of the index group that a name falls in, or `#` if it starts with no letter. */
export function indexLetterOf(name: string, collator: Intl.Collator): string {
  const { locale } = collator.resolvedOptions()
  const [first = ''] = filedAs(name).normalize('NFKC').replace(LEADING_VOWEL, '')
  const lastReached = (starts: string): number =>
    Math.max(
      0,
      [...starts].findLastIndex((start) => collator.compare(start, first) <= 0),
    )
  if (!/\p{L}/u.test(first)) return '#'
  if (/[가-힣]/.test(first)) {
    return HANGUL_INITIALS.charAt((first.charCodeAt(0) - FIRST_SYLLABLE) / SYLLABLES_PER_INITIAL)
  }
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(first))
    return KANA_ROWS.charAt(lastReached(KANA_ROWS))
  if (/\p{sc=Han}/u.test(first)) {
    // Only in simplified Chinese does the collator know how a character is read.
    const isPinyin = /^zh(?!-(?:Hant|TW|HK|MO))/.test(locale)
    return isPinyin ? PINYIN_STARTS.letters.charAt(lastReached(PINYIN_STARTS.characters)) : '漢'
  }
  // A ligature files under its first letter, unless the language sorts it as a letter of its own.
  const spelt = LIGATURES.get(first.toLowerCase())
  if (spelt && collator.compare(spelt, first) === 0) return spelt.charAt(0).toUpperCase()
  // An accented letter has a group of its own only where the language counts it as a letter.
  const [bare = first] = first.normalize('NFD')
  const isVariant = /\p{sc=Arabic}/u.test(first) || collator.compare(bare, first) === 0
  return (isVariant ? bare : first).toLocaleUpperCase(locale)
}
