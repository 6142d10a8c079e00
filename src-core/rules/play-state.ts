import type { Member } from './model'

/** True for what only play changes, and so is no part of the builder or of a character's status. */
export function isPlayState(member: Member): boolean {
  return (
    member.scope.inPlay ||
    ((member.kind === 'list' || member.kind === 'choice') && member.inPlay === true)
  )
}

/** True for bookkeeping, which the rules read and write but nobody is shown. */
export function isSecret({ secret, scope }: Member): boolean {
  return secret === true || scope.withParents().some(({ list }) => list?.secret)
}
