/** A fault in what the user gave us, said in one line: the place, the cause and the remedy. */
export class UserError extends Error {
  override name = 'UserError'
}
