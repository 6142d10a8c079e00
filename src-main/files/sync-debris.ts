// What sync services leave in a folder: second versions of a file, and stand-ins for absent ones.
import type { SourceFile } from '@core/book/model'

/** Dropbox and Nextcloud write it in the user's language. */
const CONFLICT = '(?:[ck]onfli[ck]?t|конфл[иі]кт|競合|冲突|衝突|충돌)'
const DATE = String.raw`\d{4}-\d\d-\d\d`

/** What each service adds to a name. None is likely in a name that a writer chose. */
const CONFLICT_MARKS = [
  // Dropbox, Nextcloud, ownCloud and Seafile
  String.raw` ?\((?=.*${CONFLICT}).*${DATE}.*\)`,
  String.raw` \((?:.* )?(?:conflicted copy|(?:case|selective sync|unicode encoding) conflict).*\)`,
  // pCloud and Google Drive
  String.raw` [([]conflicted(?: \d+)?[)\]]| ?\[conflict(?: \d+)?\]`,
  // Syncthing, and ownCloud's older form
  String.raw`(?:\.sync-|_)conflict-\d{8}-\d{6}(?:-\w+)?`,
  // Synology Drive
  String.raw`_[^_]+_[a-z]{3}-\d\d-\d{4,6}-\d{4}_[a-z]*conflict(?:_\d+)?`,
].map((mark) => new RegExp(`^(?:${mark})$`, 'iu'))

/** OneDrive adds the computer's name. These are the names that Windows and macOS give by default. */
const COMPUTER_MARK =
  /^-(?:(?:DESKTOP|LAPTOP|WIN)-[A-Z\d]{6,11}|(?:[^.]+s[ -])?(?:MacBook|iMac|Mac[ -](?:mini|Studio))(?:[ -](?:Air|Pro))?(?: \(\d+\))?)(?:-\d+)?$/u

/** iCloud's " 2", Google Drive's " (1)", or a computer that its owner named. Writers use these too. */
const DOUBTFUL_MARK = /^(?: \d{1,2}| ?\(\d{1,2}\)|-\p{Lu}[\p{L}\d-]*)$/u

/** The name among `siblings` of which `name` is a conflicted copy. Without one, it is no copy. */
export function originalOfCopy(name: string, siblings: ReadonlySet<string>): string | undefined {
  return nameWithoutMark(name, [COMPUTER_MARK, ...CONFLICT_MARKS], siblings)
}

/** Pages whose name and title both suggest a copy of another, though only the writer can tell. */
export function doubtfulCopies(pages: SourceFile[]): { copy: string; original: string }[] {
  const texts = new Map(pages.map(({ path, text }) => [path, text]))
  const paths = new Set(texts.keys())
  const titleOf = (path: string): string | undefined => /^# .*\S/m.exec(texts.get(path) ?? '')?.[0]
  return [...paths].flatMap((copy) => {
    const original = nameWithoutMark(copy, [DOUBTFUL_MARK], paths)
    return original && titleOf(copy) && titleOf(copy) === titleOf(original)
      ? { copy, original }
      : []
  })
}

/** The name of the file that iCloud has taken off this computer, if `name` stands in for one. */
export function fileBehindPlaceholder(name: string): string | undefined {
  return /^\.(.+)\.icloud$/.exec(name)?.[1]
}

/** The one of `others` that is `name` with one of `marks` taken from before its extension. */
function nameWithoutMark(
  name: string,
  marks: RegExp[],
  others: ReadonlySet<string>,
): string | undefined {
  const [extension = ''] = /\.\w+$/.exec(name) ?? []
  const stem = name.slice(0, name.length - extension.length)
  for (const { index } of stem.matchAll(/[-_ .([]/g)) {
    const original = stem.slice(0, index) + extension
    if (others.has(original) && marks.some((mark) => mark.test(stem.slice(index)))) return original
  }
  return undefined
}
