import type { TrackField, TraitField } from '../../character/sheet'
import type { LineField } from './fields'
import { showAmount } from '../../rules/show-value'

const MOST_DOTS = 10
const MOST_BOXES = 20
const SHORT_NUMBER = /^[-−+]?[\d.,/]{1,7}$/

/** Circles are lasting ratings; squares are ticked or spent with a pencil. */
export interface Pips {
  kind: 'pips'
  shape: 'circle' | 'square'
  count: number
  filled: number
  /** A track's present number. Paper leaves its boxes for the pencil; a form ticks that many. */
  level?: number
  /** How many of them the rules allow. */
  allowed: number
  /** The value in words or figures, so that the PDF's text holds it too. */
  caption: string
}

/** How a field's value is drawn. A `counter` leaves room to write the present number. */
export type FieldMarks =
  | Pips
  | { kind: 'counter'; caption: string; limit: string }
  | { kind: 'number'; text: string }
  | { kind: 'text'; text: string }

export function markOf(field: LineField): FieldMarks {
  switch (field.kind) {
    case 'trait':
      return traitMark(field)
    case 'track':
      return trackMark(field)
    case 'answer':
      if (field.input === 'tick') return tick(field.answer === true, field.text)
      return { kind: field.input === 'number' ? 'number' : 'text', text: field.text }
    case 'budget':
      return { kind: 'number', text: showAmount(field.size, field.numberStyle) }
    case 'roll':
    case 'value':
      return {
        kind: field.text === '' || SHORT_NUMBER.test(field.text) ? 'number' : 'text',
        text: field.text,
      }
  }
}

/** What the trait's ladder says of its present rating. */
export function rungText({ rungs, rating, waitingFor, unset }: TraitField): string | undefined {
  return waitingFor || unset ? undefined : rungs.find((rung) => rung.rating === rating)?.text
}

export function drawsBoxes(maximum = 0): boolean {
  return maximum >= 1 && maximum <= MOST_BOXES
}

function traitMark({ cap, rating, waitingFor, unset }: TraitField): FieldMarks {
  const caption = waitingFor || unset ? '' : String(rating)
  if (cap === 1 && (rating === 0 || rating === 1)) return tick(rating === 1, caption)
  if (cap === undefined || cap < 1 || cap > MOST_DOTS || rating > MOST_BOXES) {
    return { kind: 'number', text: caption }
  }
  const count = Math.floor(Math.max(cap, rating))
  return { kind: 'pips', shape: 'circle', count, filled: rating, allowed: cap, caption }
}

function trackMark({ current, minimum, maximum, waitingFor, numberStyle }: TrackField): FieldMarks {
  const [now, limit] = [showAmount(current, numberStyle), showAmount(maximum, numberStyle)]
  if (minimum < 0 || maximum === undefined || !drawsBoxes(maximum)) {
    const caption = waitingFor || current === maximum ? '' : now
    return { kind: 'counter', caption, limit }
  }
  const figure = current === maximum ? limit : `${now}/${limit}`
  const count = Math.floor(maximum)
  const caption = waitingFor ? '' : figure
  return {
    kind: 'pips',
    shape: 'square',
    count,
    filled: 0,
    allowed: count,
    caption,
    level: waitingFor ? 0 : current,
  }
}

function tick(ticked: boolean, word: string): Pips {
  const caption = ticked ? word : ''
  return { kind: 'pips', shape: 'square', count: 1, filled: Number(ticked), allowed: 1, caption }
}
