import { readDiceSum, rollSum, type Roll } from '@core/dice/dice-sum'
import { DICE_HINT, withRolls } from '@core/reference/rollable/roll-history'
import type { RollHistory, ShownRoll } from '@core/reference/rollable/roll-history'
import { closestToTarget, createElement, requireElement } from './elements'

export interface DiceBox {
  record(rolls: Roll[]): void
  /** Leaves the box alone if it is open. */
  hideLastRoll(): void
}

/** Sites on one host share their storage, so each keeps its history under its own folder. */
const STORAGE_KEY = `rolls ${new URL('.', location.href).pathname}`

/** Shows the last roll, or when it is opened, a box to type dice in and the earlier rolls too. */
export function createDiceBox(): DiceBox {
  const box = requireElement('.roll')
  const opener = requireElement('.bar .dice-box')
  const input = requireElement<HTMLInputElement>('.roll input')
  const hint = requireElement('.roll .hint')
  let history = storedHistory()

  function show(state: '' | 'last' | 'box'): void {
    if (state !== 'box' && box.contains(document.activeElement)) opener.focus()
    box.dataset.shown = state
    opener.ariaExpanded = String(state === 'box')
    const [last = [], ...earlier] = state ? history : []
    requireElement('.last-roll').replaceChildren(...last.map(lineOf))
    const items =
      state === 'box' ? earlier.map((made) => createElement('li', '', ...made.map(lineOf))) : []
    requireElement('.earlier-rolls').replaceChildren(...items)
    hint.textContent = history.length === 0 ? DICE_HINT : ''
  }

  function keep(changed: RollHistory): void {
    history = changed
    storeHistory(history)
    show(box.dataset.shown === 'box' ? 'box' : 'last')
  }

  function open(): void {
    show('box')
    input.focus()
    input.select()
  }

  opener.addEventListener('click', () => (box.dataset.shown === 'box' ? show('') : open()))
  requireElement('.roll .clear').addEventListener('click', () => keep([]))
  requireElement('.roll form').addEventListener('submit', (event) => {
    event.preventDefault()
    const sum = readDiceSum(input.value)
    if (sum) keep(withRolls(history, [rollSum(sum)]))
    else hint.textContent = `These are not dice. ${DICE_HINT}`
    input.select()
  })
  document.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') return show('')
    // In a keyboard layout of another script, the key is known only by its place.
    const isKey = /^[ -~]$/.test(event.key) ? event.key === 'd' : event.code === 'KeyD'
    const isTaken = event.ctrlKey || event.metaKey || event.altKey
    if (!isKey || isTaken || closestToTarget(event, 'input, textarea, select, dialog')) return
    event.preventDefault()
    open()
  })

  return {
    record: (rolls) => keep(withRolls(history, rolls)),
    hideLastRoll: () => box.dataset.shown === 'last' && show(''),
  }
}

function lineOf({ total, notation, tableName, working, result }: ShownRoll): HTMLElement {
  const faces = working.map((part) =>
    typeof part === 'string'
      ? createElement('span', '', part)
      : createElement(part.dropped ? 's' : 'span', 'face', String(part.face)),
  )
  const lines = [
    createElement('p', '', createElement('b', '', notation), tableName ? ` on ${tableName}` : ''),
    ...(faces.length > 0 ? [createElement('p', 'faces', ...faces)] : []),
    ...(result ? [Object.assign(createElement('p', 'outcome', result), { dir: 'auto' })] : []),
  ]
  const shownTotal = createElement('strong', 'total', String(total))
  return createElement('div', 'roll-line', shownTotal, createElement('div', 'working', ...lines))
}

function storedHistory(): RollHistory {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]')
  } catch {
    return []
  }
}

function storeHistory(history: RollHistory): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(history))
  } catch {
    // A browser may refuse storage. The history then lasts as long as the page.
  }
}
