import { readDiceSum, rollSum } from '@core/dice/dice-sum'
import type { TableDice } from '@core/publish/site/blocks-html'
import { rollPlan } from '@core/reference/rollable/table-roll'
import { rolledCells, tablesAfter } from '../read/dice/rolled-cells'
import { createDiceBox, type DiceBox } from './dice-box'
import { closestToTarget } from './elements'

/** Rolls the dice that are clicked. The result stays up until the next click elsewhere. */
export function setUpDice(): void {
  const box = createDiceBox()
  document.addEventListener('click', (event) => {
    const button = closestToTarget(event, '[data-dice]')
    const sum = readDiceSum(button?.dataset.dice ?? '')
    if (button?.dataset.table) rollTable(button, JSON.parse(button.dataset.table), box)
    else if (sum) box.record([rollSum(sum)])
    else if (!closestToTarget(event, '.roll')) box.hideLastRoll()
  })
}

function rollTable(button: Element, { plan, itemIds }: TableDice, box: DiceBox): void {
  const rolls = rollPlan(plan)
  box.record(rolls)
  for (const old of document.querySelectorAll('.rolled')) old.classList.remove('rolled')
  const [outcome, layout] = [rolls[0]?.outcome, plan[0]?.layout]
  if (!outcome || !layout) return
  const marked = button.nextElementSibling?.matches('ol, ul')
    ? [document.getElementById(itemIds?.[outcome.line] ?? '')]
    : rolledCells(tablesAfter(button, document.body), layout, outcome)
  for (const element of marked) element?.classList.add('rolled')
  marked[0]?.scrollIntoView({ block: 'nearest' })
}
