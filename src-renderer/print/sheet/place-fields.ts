import { randomId } from '@core/character/random-id'
import { NEW_ENTRY, everyField, rowsOf } from '@core/publish/sheet/fields'
import type { Pips } from '@core/publish/sheet/mark'
import {
  FIELD_ADDRESS,
  type FormField,
  NAME_LABEL,
  NAME_PATH,
  NOTES_PATH,
  partyLabelPrefix,
} from '@core/publish/sheet/model'
import type { Printout } from '@core/publish/sheet/printout'
import { PIP_SIZE, pipOffset } from './measure'

const PIP_RIM = 0.15

type Naming = Pick<FormField, 'path' | 'label' | 'options'>

/** Lays a link over each element that has a `data-field` path. Gives their fields, in reading order. */
export function placeFields(sheet: HTMLElement, printout: Printout): FormField[] {
  const nameOf = namer(printout)
  // A party's sheets make one form, so their fields are numbered on and say whose they are.
  const earlier = document.querySelectorAll(`a[href^="${FIELD_ADDRESS}"]`).length
  const isOneOfParty = document.querySelectorAll('main').length > 1
  const owner = isOneOfParty ? partyLabelPrefix(printout.name) : ''
  const fields: FormField[] = []
  const links: [host: Element, link: HTMLElement][] = []
  const cover = (host: Element, field: FormField, inset: string): void => {
    const href = FIELD_ADDRESS + (earlier + fields.length)
    const link = Object.assign(document.createElement('a'), { href })
    link.style.cssText = `position: absolute; inset: ${inset}`
    const label = owner + field.label
    link.ariaLabel = label
    fields.push({ ...field, label })
    links.push([host, link])
  }

  for (const element of sheet.querySelectorAll<HTMLElement>('[data-field]')) {
    const naming = nameOf(element)
    const shape = element.dataset.shape as Pips['shape']
    const pips = [...element.querySelectorAll('svg')].flatMap((five) => pipBoxes(five, shape))
    for (const [index, pip] of pips.entries()) {
      const filled = index < Number(element.dataset.level)
      const field = {
        ...naming,
        pip: { shape, filled, number: index + 1, of: pips.length } as const,
      }
      cover(element, field, insetOf(pip, element))
    }
    if (pips.length > 0) continue
    const isBox = element.matches('.box')
    const centred = isBox || element.matches('.number *')
    const host = (!isBox && element.closest('td, th')) || element
    cover(
      host,
      { ...naming, centred, text: element.textContent.trim() },
      isBox ? '1px' : '0 0 1.5px',
    )
  }
  // Only now, or each measurement above would lay the page out again.
  for (const [host, link] of links) host.append(link)
  return fields
}

function namer({ sections }: Printout): (element: HTMLElement) => Naming {
  const known = new Map<string, Naming>([
    [NAME_PATH, { path: NAME_PATH, label: NAME_LABEL }],
    [NOTES_PATH, { path: NOTES_PATH, label: 'Notes' }],
  ])
  const lineCounts = new Map<string, number>()
  for (const { field, fullLabel: label } of everyField(sections)) {
    const { path } = field
    const choices = field.kind === 'answer' && field.input === 'choice' ? field.options : []
    const options = choices.length > 0 ? choices.map((option) => option.label) : undefined
    known.set(path, { path, label, options })
    if (field.kind !== 'list') continue
    lineCounts.set(path, rowsOf(field).length)
    for (const [index, { name }] of field.entries.entries()) {
      known.set(name.path, { path: name.path, label: `${label} ${index + 1}, ${name.label}` })
    }
  }

  const spareLines = new Map<Element | null, { id: string; number: number }>()
  return (element) => {
    const path = element.dataset.field ?? ''
    const [list = '', column] = path.split(`.${NEW_ENTRY}`)
    if (column === undefined)
      return known.get(path) ?? { path, label: path.split('.').at(-1) ?? '' }
    const row = element.closest('tbody')
    const line = spareLines.get(row) ?? { id: randomId(), number: (lineCounts.get(list) ?? 0) + 1 }
    if (!spareLines.has(row)) lineCounts.set(list, line.number)
    spareLines.set(row, line)
    const label = `${known.get(list)?.label} ${line.number}, ${column.slice(1) || 'Rating'}`
    const above = [...known.values()].find(
      (other) => other.path.startsWith(`${list}.`) && other.path.endsWith(column) && other.options,
    )
    return { path: `${list}.${line.id}${column}`, label, options: above?.options }
  }
}

/** Where each pip of a drawing is, without the room that the drawing leaves for its outline. */
function pipBoxes(five: SVGElement, shape: Pips['shape']): DOMRect[] {
  const { left, top, height } = five.getBoundingClientRect()
  const scale = height / PIP_SIZE[shape]
  const [rim, size] = [PIP_RIM * scale, height - 2 * PIP_RIM * scale]
  return Array.from(
    { length: Number(five.dataset.count) },
    (_, index) => new DOMRect(left + pipOffset(shape, index) * scale + rim, top + rim, size, size),
  )
}

/** In per cent, which holds however the sheet is scaled. */
function insetOf(inner: DOMRect, whole: Element): string {
  const outer = whole.getBoundingClientRect()
  const shares = [
    (inner.top - outer.top) / outer.height,
    (outer.right - inner.right) / outer.width,
    (outer.bottom - inner.bottom) / outer.height,
    (inner.left - outer.left) / outer.width,
  ]
  return shares.map((share) => `${100 * share}%`).join(' ')
}
