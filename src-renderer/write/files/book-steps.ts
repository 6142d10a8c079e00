import { invertedEffects, isolateHistory, redo, undo } from '@codemirror/commands'
import { ChangeSet, StateEffect, type ChangeSpec, type Transaction } from '@codemirror/state'
import { changesBetween } from '../editor/text-changes'
import type { TextBuffer } from './text-buffer'

/** Changes to several files that are undone and redone as one, from any of those files. */
export interface BookStep {
  parts: { buffer: TextBuffer; before: string; after: string }[]
  undone: boolean
}

/** Stands in each file's own history, where it tells that the other files must follow. */
const stepMark = StateEffect.define<{ step: BookStep; undone: boolean }>()

export const stepHistory = invertedEffects.of(({ effects }) =>
  effects.flatMap((effect) =>
    effect.is(stepMark) ? stepMark.of({ ...effect.value, undone: !effect.value.undone }) : [],
  ),
)

export function takeStep(changesIn: Map<TextBuffer, ChangeSpec>): BookStep {
  const step: BookStep = { parts: [], undone: false }
  const effects = stepMark.of({ step, undone: false })
  // Worked out for all files first, so that a change that does not fit leaves every one as it was.
  const planned = [...changesIn].map(([buffer, changes]) => ({
    buffer,
    transaction: buffer.state.update({ changes, effects, annotations: isolateHistory.of('full') }),
  }))
  for (const { buffer, transaction } of planned) {
    const before = buffer.text
    buffer.apply([transaction])
    step.parts.push({ buffer, before, after: buffer.text })
  }
  return step
}

/** Undoes or redoes the last change of a file, and the rest of the step if it was part of one. */
export function travel(buffer: TextBuffer, direction: 'undo' | 'redo'): void {
  const transaction = nextInHistory(buffer, direction === 'undo')
  if (!transaction) return
  buffer.apply([transaction])
  const mark = markIn(transaction)
  if (mark) setUndone(mark.step, mark.undone, buffer)
}

export function setUndone(step: BookStep, undone: boolean, except?: TextBuffer): void {
  if (step.undone === undone) return
  step.undone = undone
  for (const { buffer, before, after } of step.parts) {
    if (buffer === except) continue
    const next = nextInHistory(buffer, undone)
    if (next && markIn(next)?.step === step) buffer.apply([next])
    else if (undone) changeAroundEdits(buffer, after, before)
    else changeAroundEdits(buffer, before, after)
  }
}

/** Makes the changes that lead from one text to another, and keeps what was typed since. */
function changeAroundEdits(buffer: TextBuffer, from: string, to: string): void {
  const towards = (text: string): ChangeSet => ChangeSet.of(changesBetween(from, text), from.length)
  const changes = towards(to).map(towards(buffer.text))
  buffer.apply([buffer.state.update({ changes, annotations: isolateHistory.of('full') })])
}

function nextInHistory({ state }: TextBuffer, backwards: boolean): Transaction | undefined {
  let next: Transaction | undefined
  const command = backwards ? undo : redo
  command({ state, dispatch: (transaction) => (next = transaction) })
  return next
}

function markIn({ effects }: Transaction): { step: BookStep; undone: boolean } | undefined {
  return effects.find((effect) => effect.is(stepMark))?.value
}
