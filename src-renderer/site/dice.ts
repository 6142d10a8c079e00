import { outcomeOf } from '@core/reference/rollable/dice-table'
import type { Outcome } from '@core/reference/rollable/outcomes'
import { readDice, roll, type Roll } from '@core/dice/roll'
import { blockId } from '@core/publish/site/addresses'
import type { TableDice } from '@core/publish/site/section-markup'
import { closestToTarget, createElement } from './elements'

/** Rolls the dice that are clicked. The result stays up until the next click elsewhere. */
export function setUpDice(): void {
  const result = createElement('output', 'roll floating')
  document.body.append(result)
  document.addEventListener('keydown', ({ key }) => key === 'Escape' && result.replaceChildren())

  document.addEventListener('click', (event) => {
    const button = closestToTarget(event, '[data-dice]')
    const dice = readDice(button?.dataset.dice ?? '')
    if (!button || !dice) return result.replaceChildren()
    const rolled = roll(dice)
    result.replaceChildren(
      createElement('b', 'total', String(rolled.total)),
      createElement('span', 'working', describeRoll(rolled)),
    )
    result.animate({ scale: [0.94, 1] }, 140)

    if (!button.dataset.table) return
    const table = readTable(button.dataset.table)
    const outcome = outcomeOf({ ...table, dice }, rolled.total)
    result.append(
      createElement('span', 'outcome', outcome?.text ?? 'The table has no entry for this.'),
    )
    for (const old of document.querySelectorAll('.rolled')) old.classList.remove('rolled')
    const marked = outcome ? elementsOf(outcome, table, button.nextElementSibling) : []
    for (const place of marked) place?.classList.add('rolled')
    marked[0]?.scrollIntoView({ block: 'nearest' })
  })
}

function describeRoll({ notation, faces, bonus }: Roll): string {
  return faces.length === 1 && bonus === 0 ? notation : `${notation}: ${faces.join(', ')}`
}

function readTable(json: string): TableDice {
  return JSON.parse(json, (key, value) => value ?? (key === 'low' ? -Infinity : Infinity))
}

function elementsOf(
  { line, cells }: Outcome,
  { layout, anchor, sectionLine, rowCount }: TableDice,
  table: Element | null,
): (Element | null | undefined)[] {
  if (!(table instanceof HTMLTableElement)) {
    return [document.getElementById(blockId(anchor, line - sectionLine))]
  }
  return cells.map(({ row, column }) => {
    const shown = table.rows[table.rows.length - rowCount + row]
    return layout === 'rows' ? shown : shown?.cells[column]
  })
}
