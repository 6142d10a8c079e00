import {
  EditorState,
  StateEffect,
  StateField,
  type ChangeSpec,
  type Extension,
  type Transaction,
  type TransactionSpec,
} from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { renumberAfter } from './list-numbers'

/** What the editor has put before and after the writer's own keys. */
export interface Marks {
  lead: string
  tail: string
}

/** The marks that are still wanted once she has typed this. Enter adds a line end to it. */
export type FitMarks = (typed: string) => Marks

/**
 * The marks on a new line are only offered. She may type on after them, or type her own, which
 * take their place. The offer lasts until the text is changed anywhere but at `to`.
 */
export interface OfferedMarks extends Marks {
  /** Where the lead starts. */
  from: number
  /** Where her own keys end. */
  to: number
  fit: FitMarks
}

/** Finds marks at the cursor that may give way to `inserted`, on a line that has no offer. */
export type FindOffer = (state: EditorState, inserted: string) => OfferedMarks | undefined

export const setOffer = StateEffect.define<OfferedMarks>()

const offerField = StateField.define<OfferedMarks | undefined>({
  create: () => undefined,
  update: (offer, { effects, docChanged }) =>
    effects.findLast((effect) => effect.is(setOffer))?.value ?? (docChanged ? undefined : offer),
})

export function offeredMarks(...finders: FindOffer[]): Extension {
  return [
    offerField,
    EditorState.transactionFilter.of((transaction) => followTyping(transaction, finders)),
    EditorView.domEventObservers({
      // The editor reads the composed character just after this event.
      compositionend: (_, view) =>
        void setTimeout(() => {
          const settled = view.compositionStarted ? undefined : settleOffer(view.state)
          if (settled) view.dispatch(settled)
        }),
    }),
  ]
}

/** Starts an offer at `from`, and puts the cursor in it. The caller inserts `fit('')`. */
export function makeOffer(from: number, fit: FitMarks): TransactionSpec {
  const marks = fit('')
  const to = from + marks.lead.length
  return { selection: { anchor: to }, effects: setOffer.of({ ...marks, from, to, fit }) }
}

export function offerAtCursor(state: EditorState): OfferedMarks | undefined {
  const offer = state.field(offerField, false)
  const { empty, head } = state.selection.main
  return empty && head === offer?.to ? offer : undefined
}

export function typedIn(
  { doc }: Pick<EditorState, 'doc'>,
  { from, lead, to }: OfferedMarks,
): string {
  return doc.sliceString(from + lead.length, to)
}

/** Brings the marks in line with what stands after them, if they are not. */
export function settleOffer(state: EditorState, ending = ''): TransactionSpec | undefined {
  const offer = offerAtCursor(state)
  if (!offer) return undefined
  const marks = offer.fit(typedIn(state, offer) + ending)
  const isSettled = marks.lead === offer.lead && marks.tail === offer.tail
  return isSettled ? undefined : { ...replaceMarks(offer, marks), userEvent: 'input.marks' }
}

function followTyping(
  transaction: Transaction,
  finders: FindOffer[],
): Transaction | TransactionSpec[] {
  const { startState, changes, newDoc } = transaction
  const isDeleting = transaction.isUserEvent('delete')
  const isTyping = ['input.type', 'input.paste'].some((event) => transaction.isUserEvent(event))
  const change = isTyping || isDeleting ? onlyChange(transaction) : undefined
  if (!change) return transaction
  const before = finders.reduce(
    (found, find) => found ?? find(startState, change.inserted),
    offerAtCursor(startState),
  )
  if (!before || change.to !== before.to || change.from < before.from + before.lead.length) {
    return transaction
  }

  const offer = { ...before, to: change.from + change.inserted.length }
  // Changing the text around a half-composed character would end its composition.
  if (transaction.isUserEvent('input.type.compose')) {
    return [transaction, { effects: setOffer.of(offer), sequential: true }]
  }
  const typed = typedIn({ doc: newDoc }, offer)
  const marks = offer.fit(typed)
  // Deleting her own mark must not bring back the one that it replaced.
  if (isDeleting && marks.lead !== offer.lead) return transaction

  const [hadWords, hasWords] = [typedIn(startState, before), typed].map((own) => /\p{L}/u.test(own))
  const takesNumber = hasWords && !hadWords && /\d/.test(marks.lead)
  const renumbered = startState.changes(takesNumber ? renumberAfter(startState, before.to) : [])
  const { effects, ...replaced } = replaceMarks(offer, marks, renumbered.map(changes))
  // What is pasted may run over several lines, and then the line of the offer is finished.
  return [transaction, { ...replaced, effects: typed.includes('\n') ? [] : effects }]
}

function replaceMarks(offer: OfferedMarks, marks: Marks, others: ChangeSpec = []): TransactionSpec {
  const { from, to, lead, tail } = offer
  const changes = [others]
  if (marks.lead !== lead) changes.push({ from, to: from + lead.length, insert: marks.lead })
  if (marks.tail !== tail) changes.push({ from: to, to: to + tail.length, insert: marks.tail })
  const anchor = to + marks.lead.length - lead.length
  const effects = setOffer.of({ ...offer, ...marks, to: anchor })
  return { changes, selection: { anchor }, effects, sequential: true }
}

export function onlyChange({
  changes,
}: Transaction): { from: number; to: number; inserted: string } | undefined {
  const all: { from: number; to: number; inserted: string }[] = []
  changes.iterChanges((from, to, _, __, text) => all.push({ from, to, inserted: text.toString() }))
  return all.length === 1 ? all[0] : undefined
}
