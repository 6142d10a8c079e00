import { UserError } from '@core/common/user-error'
import { isHeldElsewhere } from './held-files'

const NOT_PERMITTED = 'You are not permitted to. Check its permissions, or choose another place.'
const HELD_ELSEWHERE =
  'Another program has it open, such as an antivirus, a sync service or a viewer. Close it there, or wait a moment, and try again.'
const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder. Check the path.',
  ENOTDIR: 'Part of that path is a file, not a folder. Check the path.',
  EISDIR: 'It is a folder. Name a file instead.',
  EACCES: NOT_PERMITTED,
  EPERM: NOT_PERMITTED,
  EROFS: 'The disk is read-only. Choose another place.',
  ENOSPC: 'The disk is full. Free some space, or choose another place.',
  EDQUOT: 'Your share of the disk is full. Free some space, or choose another place.',
  EFBIG: 'It is larger than this disk or account allows. Choose another place.',
  ENAMETOOLONG: 'The name is too long. Choose a shorter one.',
}

/** Runs `work`, and turns a refusal by the file system into a `UserError` about `file`. */
export async function onFile<Result>(
  file: string,
  action: 'read' | 'written',
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code === undefined) throw error
    const cause = isHeldElsewhere(error)
      ? HELD_ELSEWHERE
      : (CAUSES[code] ?? `The system reported ${code}. Try another place.`)
    throw new UserError(`${file} cannot be ${action}. ${cause}`, { cause: error })
  }
}

/** An error and those that led to it, the deepest last. */
export function causesOf(error: unknown): NodeJS.ErrnoException[] {
  if (Array.isArray(error)) return error.flatMap(causesOf)
  if (!(error instanceof Error)) return []
  return [error, ...causesOf(error instanceof AggregateError ? error.errors : error.cause)]
}

/** Any thrown value as one line with no stack trace. */
export function faultLine(error: unknown): string {
  const message = (error instanceof Error ? error.message : String(error)).trim()
  const line = message.replace(/\s*[\r\n]\s*/g, ' ')
  return error instanceof UserError ? line : `Something went wrong inside Rulewright: ${line}`
}
