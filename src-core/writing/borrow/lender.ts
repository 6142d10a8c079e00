import { createBookCompiler } from '../../compile/compile-book'
import type { BookSource, SourceFile } from '../../book/model'
import { lineKey, type Position } from '../../common/diagnostic'
import { foldName } from '../../common/names'
import { charactersForPlayers } from '../../players-edition/open-characters'
import { playersEditionOf } from '../../players-edition/players-edition'
import type { Rules } from '../../rules/model'
import { UserError } from '../../common/user-error'
import { lentSectionsOf, type LentSection } from './lent-sections'

/** A book whose rules another is to use, with what is secret in it set apart. */
export interface Lender {
  /** Of its players' edition. */
  rules: Rules
  parcels: LentSection[]
  whole: Rules
  /** The tables, rules and values that only the whole book has. */
  secrets: LentSection[]
  characters: SourceFile[]
}

/** Throws `UserError` if it is not clear what is secret. */
export function readLender(source: BookSource): Lender {
  const edition = playersEditionOf(source, createBookCompiler())
  const { rules, hasGmMatter } = edition
  const doubt = edition.stops.find(({ code }) => code !== 'secret-needed')
  if (doubt) {
    const { title } = rules.book.info
    throw new UserError(
      `${title} cannot lend its rules. ${doubt.file}:${doubt.line}: ${doubt.message}`,
    )
  }
  const whole = edition.whole()
  const { tables, rulesBlocks, values } = rules.book
  const open = new Set([...tables, ...rulesBlocks, ...values].map(lineKey))
  const named = new Set(values.map(({ name }) => foldName(name ?? '')))
  const isSecret = (at: Position): boolean => !open.has(lineKey(at))
  const secrets = (hasGmMatter ? lentSectionsOf(whole) : [])
    .map((parcel) => ({
      ...parcel,
      passages: [],
      tables: parcel.tables.filter(isSecret),
      blocks: parcel.blocks.filter(isSecret),
      values: parcel.values.filter(({ name }) => name && !named.has(foldName(name))),
    }))
    .filter((parcel) => parcel.tables.length + parcel.blocks.length + parcel.values.length > 0)
  // With no secret of its own, the borrower would send every character to its players.
  const characters = secrets.length > 0 ? source.characters : charactersForPlayers(edition)
  return { rules, parcels: lentSectionsOf(rules), whole, secrets, characters }
}
