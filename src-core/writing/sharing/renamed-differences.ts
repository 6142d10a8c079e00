import { foldName } from '../../common/names'
import type { Rename } from '../../rules/model'
import type { BookDifference } from './compare-books'

const STEP = ' › '

/** A difference between two versions, or a thing that was called `was` and is now called `name`. */
export type Announcement = Omit<BookDifference, 'kind'> & {
  kind: BookDifference['kind'] | 'renamed'
}

/** Where a `renamed` line ties something removed to something added, the two become one rename. */
export function withRenamesJoined(found: BookDifference[], renames: Rename[]): Announcement[] {
  const pairs = renames.map(({ from, to }) => ({ from: from.at(-1) ?? '', to: to.at(-1) ?? '' }))
  const presentName = (name: string): string =>
    name
      .split(STEP)
      .map((part) => pairs.find(({ from }) => foldName(from) === foldName(part))?.to ?? part)
      .join(STEP)
  const presentText = (text: string | undefined): string | undefined =>
    text && pairs.reduce((changed, { from, to }) => changed.replaceAll(from, () => to), text)
  const formerOf = (added: BookDifference): BookDifference | undefined =>
    found.find(
      ({ kind, subject, name }) =>
        kind === 'removed' &&
        subject === added.subject &&
        foldName(presentName(name)) === foldName(added.name),
    )
  const formers = new Map(
    found.filter(({ kind }) => kind === 'added').map((added) => [added, formerOf(added)]),
  )
  const joined = new Set(formers.values())
  return found.flatMap((difference): Announcement[] => {
    const former = formers.get(difference)
    if (joined.has(difference)) return []
    const { was } = former ?? difference
    const isSame = was !== undefined && presentText(was) === difference.now
    if (!former) return isSame ? [] : [difference]
    const rename: Announcement = { ...difference, kind: 'renamed', was: former.name }
    return isSame || was === difference.now
      ? [rename]
      : [rename, { ...difference, kind: 'changed', was }]
  })
}
