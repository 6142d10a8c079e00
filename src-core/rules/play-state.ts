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

/** True for what the builder's steps ask for or show. */
export function isInBuilder(member: Member): boolean {
  if (isPlayState(member) || isSecret(member)) return false
  switch (member.kind) {
    case 'let':
      return member.shown
    case 'choice':
      return member.verb !== 'ruling'
    case 'budget':
      return member.mode !== 'ledger'
    case 'roll':
    case 'trait':
    case 'track':
    case 'list':
      return true
    case 'check':
      return false
  }
}
