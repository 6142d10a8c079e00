import type { RulePosition } from '../common/diagnostic'
import type { Die } from '../dice/die'
import type { Answer } from '../engine/character'
import type { NumberStyle } from '../rules/tables/number-style'

export type Status = 'legal' | 'incomplete' | 'illegal'

/** Everything derived from a character and its rules. */
export interface Sheet {
  status: Status
  problems: Problem[]
  /** Every budget that applies, in book order. */
  budgets: BudgetField[]
  /** The builder's steps: the headings whose rules ask for something. */
  steps: BuilderStep[]
  /** What prints, in order: the book's `sheet` block, then whatever that left out. */
  sections: SheetSection[]
  rulings: AnswerField[]
  /** What changes at the table: every track, and the lists that are `in play`. */
  play: Field[]
  /** Problems with the entries of those lists. They do not count towards the status. */
  playProblems: Problem[]
  /** Awards and purchases, oldest first. */
  ledger: LedgerLine[]
  /** True when the book has a ledger that this character could spend from. */
  canAdvance: boolean
  /** By dotted path, such as `Speed` or `Forms.1.Strength`. Missing values are null. */
  values: Record<string, PlainValue>
}

export interface LedgerLine {
  budget: string
  /** Below 0 for a purchase. */
  points: number
  /** What was bought, such as `Climbing 3`, or else the award's note. */
  label: string
}

export type PlainValue = string | number | boolean | null | PlainValue[]

export interface Problem extends RulePosition {
  /** Names the problem across edits; waivers are stored under it. */
  key: string
  code: string
  /** What it is about, such as a trait, a budget or a check. */
  subject: string
  message: string
  severity: 'illegal' | 'incomplete' | 'advice'
  /** The field at fault, if there is one. */
  path?: string
  /** The step in which to mend it, if there is one. */
  stepId?: string
  /** The GM's note. A waived problem does not count towards the status. */
  waiver?: string
  /** Set for stored data that no rule reads any more: rematch it to one of these, or discard it. */
  orphan?: { path: string; candidates: { path: string; label: string }[] }
  explain(): Trace
}

/** How a value came about. */
export interface Trace {
  label: string
  value: string
  /** The formula with its values filled in, such as `Base 3 + 4`. */
  working?: string
  /** Set when a ruling gave the value. */
  ruling?: boolean
  passage?: RulePosition
  /** What the working reads. Computed when first asked for. */
  parts(): Trace[]
}

export interface BuilderStep {
  /** The id of its section in the book. */
  id: string
  title: string
  fields: Field[]
  /** The budgets declared or spent in this step. */
  budgetPaths: string[]
}

export interface SheetSection {
  title: string
  /** Its share of the page's width, above 0 and up to 1. */
  width: number
  /** Never holds a budget. */
  fields: Field[]
}

/** A field whose `when` fails is left out. */
export type Field =
  | AnswerField
  | RollField
  | TraitField
  | TrackField
  | ValueField
  | BudgetField
  | TableField
  | ListField

interface FieldBase {
  /** Unique in the sheet; edits take it. */
  path: string
  label: string
  /** One line from the book that explains it. */
  description?: string
  passage: RulePosition
  /** The label of an unanswered question that this field needs before it has a value. */
  waitingFor?: string
  /** The path of that question. */
  waitingAt?: string
  /** The GM's note, when the value is overridden. */
  override?: string
  /** How its book writes numbers. */
  numberStyle: NumberStyle
  explain(): Trace
}

export interface AnswerField extends FieldBase {
  kind: 'answer'
  input: 'choice' | 'text' | 'number' | 'tick'
  /** The stored answer, or else the default. */
  answer?: Answer
  /** For print: the answer's label, or empty. */
  text: string
  /** False while `answer` is only the default. */
  answered: boolean
  required: boolean
  options: Option[]
}

export interface Option {
  answer: Answer
  label: string
  description?: string
}

export interface RollField extends FieldBase {
  kind: 'roll'
  dice: Die[]
  /** Empty until rolled. */
  faces: number[]
  text: string
}

/** Show dots up to a cap of 10, a tick box when capped at 1, and otherwise a number. */
export interface TraitField extends FieldBase {
  kind: 'trait'
  /** While `waitingFor` is set, the start counts as 0 here. */
  rating: number
  start: number
  /** The rating may pass it, illegally. Absent when the rules give none. */
  cap?: number
  /** The dots above the start, lowest first. */
  layers: DotLayer[]
  /** What each rating gives, from the ladder that has the trait's name. */
  rungs: { rating: number; text: string }[]
  /** False when no budget pays for it, so that it only follows its start. */
  editable: boolean
  /** True for a free-form character's trait that has no rating yet. */
  unset?: boolean
}

export interface DotLayer {
  /** The budget's name, as `payDotWith` takes it. */
  budget: string
  dots: number
  /** `bought` when the budget is some trait's fallback, such as bonus points. */
  kind: 'spent' | 'bought' | 'ledger'
  /** What its dots cost together, such as `1/2` or `4`. */
  cost: string
  /** The price of one more dot. */
  price: string
}

/** Show boxes up to a maximum of 20, and otherwise a number. */
export interface TrackField extends FieldBase {
  kind: 'track'
  current: number
  minimum: number
  /** Absent when it has no limit. */
  maximum?: number
  /** True when it may hold a fraction. */
  isMoney: boolean
}

export interface ValueField extends FieldBase {
  kind: 'value'
  /** Empty while waiting or broken. */
  text: string
}

export interface BudgetField extends FieldBase {
  kind: 'budget'
  /** `label` with the row that it belongs to, such as `Physical Pips`. */
  fullLabel: string
  /** Absent while waiting. */
  size?: number
  spent: number
  /** Worked out exactly, and below 0 when it is overspent. Absent while waiting. */
  left?: number
  /** True when an award may have a fraction. */
  isMoney: boolean
  mustSpend: boolean
  /** True for points that are awarded in play. */
  isLedger: boolean
  purchases: Purchase[]
}

export interface Purchase {
  /** The trait's or the entry's path. */
  path: string
  label: string
  /** The ratings before and after; absent for a list entry. */
  ratings?: [from: number, to: number]
  cost: string
}

/** The rows of one of the book's tables, with the columns that the rules add. */
export interface TableField {
  kind: 'table'
  path: string
  label: string
  /** The labels of the rows' fields, in order. A rating's column is `Rating`. */
  columns: string[]
  /** One group with no label when the rows are not grouped. */
  groups: RowGroup[]
}

export interface RowGroup {
  label?: string
  /** The group's own fields, such as its share of points. */
  fields: Field[]
  rows: Row[]
}

export interface Row {
  path: string
  label: string
  description?: string
  /** The row's own rating, if it is rated here. */
  trait?: TraitField
  /** Its other fields. */
  fields: Field[]
}

export interface ListField extends Pick<FieldBase, 'path' | 'label' | 'description' | 'passage'> {
  kind: 'list'
  /** As in a table, and known even when there is no entry. */
  columns: string[]
  /** False where a later step or section only adds columns to the list. */
  canAdd: boolean
  entries: Entry[]
}

/** Its `label` is its name, or else something like `Form 2`. */
export interface Entry extends Row {
  /** The answer that holds its name. */
  name: AnswerField
  /** Present when the entry itself is bought: a trait with one dot. */
  price?: TraitField
}
