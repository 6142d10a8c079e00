import { UserError } from './user-error'

export type StoredContent = Record<string, unknown>

/**
 * A kind of file that users keep. To change what it holds, add a migration, and keep a fixture of
 * the version that it starts from.
 */
export interface StoredFormat {
  /** The key under which the file states its version. */
  versionKey: string
  /** The first turns version 1 into version 2, and so on. Each is given unchecked content. */
  migrations: ((content: StoredContent) => StoredContent)[]
}

function latestVersion({ migrations }: StoredFormat): number {
  return migrations.length + 1
}

/** The content as it is saved, with its version first. */
export function withVersion(format: StoredFormat, content: object): StoredContent {
  return { [format.versionKey]: latestVersion(format), ...content }
}

/**
 * What a file holds, brought up to the latest version and without its version key. Gives
 * `undefined` if it states no version. `file` names it in the `UserError` that a newer one throws.
 */
export function migrateStored(
  format: StoredFormat,
  saved: unknown,
  file: string,
): StoredContent | undefined {
  const { [format.versionKey]: stated, ...content } = Object(saved) as StoredContent
  // Some tools write every number in quotes.
  const version = typeof stated === 'string' ? Number(stated) : stated
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return undefined
  if (version > latestVersion(format)) {
    throw new UserError(`${file} was saved in format ${version}. Update Rulewright to open it.`)
  }
  return format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), content)
}
