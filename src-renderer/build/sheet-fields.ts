import type {
  AnswerField,
  Entry,
  Field,
  ListField,
  Row,
  Sheet,
  BuilderStep,
  TableField,
} from '@core/character/sheet'
import { showAmount } from '@core/rules/show-value'

/** A field that holds one value, and not other fields. */
export type LeafField = Exclude<Field, TableField | ListField>

export const YES_OR_NO = [
  { answer: true, label: 'Yes' },
  { answer: false, label: 'No' },
]

export function isLeaf(field: Field): field is LeafField {
  return field.kind !== 'table' && field.kind !== 'list'
}

export function isText(field: Field): field is AnswerField & { input: 'text' } {
  return field.kind === 'answer' && field.input === 'text'
}

/** Whether it can share a line with other fields. */
export function isCompact(field: Field): field is LeafField {
  return isLeaf(field) && !isText(field)
}

export function leavesOf(fields: Field[]): LeafField[] {
  return fields.flatMap((field) => {
    if (isLeaf(field)) return field
    if (field.kind === 'list') return field.entries.flatMap(leavesOfRow)
    return field.groups.flatMap((group) => [
      ...leavesOf(group.fields),
      ...group.rows.flatMap(leavesOfRow),
    ])
  })
}

function leavesOfRow({ name, price, trait, fields }: Row & Partial<Entry>): LeafField[] {
  return leavesOf([name, price, trait, ...fields].filter((field) => field !== undefined))
}

/** Every field of the steps, of play, and of what only prints. */
export function leavesByPath(sheet: Sheet): Map<string, LeafField> {
  const fields = [...sheet.sections, ...sheet.steps].flatMap((part) => part.fields)
  const leaves = leavesOf([...fields, ...sheet.play, ...sheet.budgets, ...sheet.rulings])
  return new Map(leaves.map((leaf) => [leaf.path, leaf]))
}

export function stepWith(sheet: Sheet, path: string): BuilderStep | undefined {
  return sheet.steps.find((step) => leavesOf(step.fields).some((leaf) => leaf.path === path))
}

/** The field's value in a word or a number, or empty while it has none. */
export function figureOf(field: LeafField): string {
  if (field.kind === 'trait') return field.waitingFor ? '' : String(field.rating)
  if (field.kind === 'budget') return showAmount(field.size, field.numberStyle)
  if (field.kind !== 'track') return field.text
  const { current, maximum, waitingFor, numberStyle } = field
  const amounts = maximum === undefined ? [current] : [current, maximum]
  return waitingFor ? '' : amounts.map((amount) => showAmount(amount, numberStyle)).join(' of ')
}
