import type { SourceFile } from '../../book/model'
import { didYouMean, foldName } from '../../common/names'
import { oncePer } from '../../common/once'
import { editFor } from '../changes'
import type { ActionEvent } from '../model'
import { type Frame, Pause, ActionReplay } from '../action-replay'
import { PlayTable, ownerOf } from '../play-table'
import { itemOf } from '../../rules/check/node'
import type { Formula, WantedType } from '../../rules/formula'
import { Mistake, refuse } from '../../syntax/mistake'
import type { Rules } from '../../rules/model'
import { answerFormula } from '../../rules/actions/check-steps'
import { Variables } from '../../rules/check/variables'
import { evaluatorOf } from '../../engine/evaluator'
import { type RowInstance, isRow } from '../../engine/row-instance'
import { type KnownValue, Unknown, type Value } from '../../rules/values/value'
import { type Expression, type Statement, nameIn } from '../../syntax/ast'
import { UserError } from '../../common/user-error'
import type { Edit } from '../../character/edit'
import { CHARACTER_EXTENSION, parseCharacter } from '../../character/file-format'
import type { Character } from '../../engine/character'
import { newCharacter } from '../../engine/new-character'
import type { RulePosition } from '../../common/diagnostic'

const HERO = 'Hero'

/** Many examples start from the same few files. */
const characterIn = oncePer(({ text, path }: SourceFile) => parseCharacter(text, path))

/** Where the lines of an `example` or a `quick` block act on a character, and on any that she meets. */
export class ExampleRun {
  table: PlayTable
  readonly variables: Variables
  frame: Frame = { name: 'Example', actor: HERO, reader: HERO, values: new Map(), given: new Map() }
  /** Faces for the next rolls, one list for each. */
  readonly dice: number[][] = []
  /** What happened in the last `do`, and why it was refused if it was. */
  last: { happenings: ActionEvent[]; refusal?: string } = { happenings: [] }
  private attempts = 0

  constructor(
    readonly rules: Rules,
    private readonly files: SourceFile[],
    character = newCharacter(rules),
  ) {
    this.table = new PlayTable(rules, [{ id: HERO, character }])
    this.variables = new Variables(rules, 'Example')
  }

  /** The character whose lines these are. */
  get place(): RowInstance {
    return this.replay().placeFor(this.frame)
  }

  newToken(): string {
    return `x${++this.attempts}`
  }

  /** Takes steps that must ask nothing. */
  withoutQuestions(at: RulePosition, work: (replay: ActionReplay) => void): void {
    try {
      work(this.replay())
    } catch (error) {
      if (!(error instanceof Pause)) throw error
      const { reason } = error
      const cause =
        'question' in reason
          ? `This needs ${reason.question.label}. Add a "given" line for it.`
          : reason.message
      refuse('example-failed', cause, at)
    }
  }

  value(formula: Formula): KnownValue {
    return requireKnown(this.place.evaluate(formula), formula.expression)
  }

  valueOf(expression: Expression, wanted: WantedType): KnownValue {
    return this.value(this.variables.formula(expression, wanted))
  }

  /** `given X = …` answers a question, sets a roll's faces, clicks a rating or sets a track. */
  give({ subjects: [subject], clauses }: Statement): void {
    const written = clauses['=']
    if (!subject || !written) throw new Error('"given" has both its sides')
    const { node, type } = this.variables.formula(subject, 'any')
    const isMember = node?.op === 'member'
    const item = type && itemOf(type)
    const member = isMember ? node.member : item?.kind === 'row' ? item.scope.number : undefined
    const named = node && requireKnown(evaluatorOf(isMember ? node.of : node)(this.place), subject)
    const rows = [named ?? []].flat().filter(isRow)
    if (
      !member ||
      rows.length === 0 ||
      !['choice', 'roll', 'trait', 'track', 'budget'].includes(member.kind) ||
      (member.kind === 'budget' && member.mode !== 'ledger')
    ) {
      const message = `"${subject.text}" is not something that a player sets. Give a question, a roll, a trait, a track or a ledger.`
      return refuse('wrong-type', message, subject.at)
    }
    const value =
      member.kind === 'roll'
        ? this.valueOf(written, 'list')
        : this.value(answerFormula(this.variables, written, member))
    for (const place of rows.map((row) => row.enclosing(member.scope))) {
      const edits: Edit[] =
        member.kind === 'budget'
          ? [
              { type: 'finishCreation', on: true },
              { type: 'award', path: place.pathOf(member), points: Number(value) },
            ]
          : [editFor({ place, member }, value)]
      for (const edit of edits) this.table.edit(ownerOf(place), edit)
    }
  }

  /** Puts a character in the place of the present one, or beside her under a name. */
  seat(character: Character, line: Statement): void {
    const name = line.clauses.as
    const id = name?.text ?? this.frame.reader
    const others = this.table.seats.filter((seat) => seat.id !== id)
    this.table = new PlayTable(this.rules, [...others, { id, character }])
    if (!name) return
    const local = this.variables.declare(
      { ...line, subjects: [name] },
      { kind: 'row', scope: this.rules.root },
    )
    this.frame.values.set(local, this.table.root(id))
  }

  open(subject: Expression): Character {
    const stem = (path: string): string =>
      path.replace(/^.*\//, '').replace(CHARACTER_EXTENSION, '')
    const name = stem(nameIn(subject))
    const file = this.files.find(({ path }) => foldName(stem(path)) === foldName(name))
    if (!file) {
      const remedy = didYouMean(
        name,
        this.files.map(({ path }) => stem(path)),
        'Save it there.',
      )
      return refuse(
        'unknown-name',
        `The book's "characters" folder has no "${name}". ${remedy}`,
        subject.at,
      )
    }
    try {
      return characterIn(file)
    } catch (error) {
      if (error instanceof UserError) refuse('example-failed', error.message, subject.at)
      throw error
    }
  }

  private replay(): ActionReplay {
    return new ActionReplay(this.table, { name: 'Example', token: this.newToken(), replies: [] })
  }
}

function requireKnown(value: Value, { text, at }: Expression): KnownValue {
  if (!(value instanceof Unknown)) return value
  if (value.fault) throw new Mistake(value.fault)
  return refuse(
    'example-failed',
    `"${text}" needs ${value.waitingFor}. Add a "given" line for it.`,
    at,
  )
}
