import { optionsBetween, shownOptions, titleOf } from '@core/reference/compendium/facet-view'
import type { Facet } from '@core/reference/compendium/model'
import { createElement } from './elements'

interface FacetControl {
  element: HTMLElement
  update(chosen: number[], counts: number[]): void
}

/** The markup is that of the app's FacetFilter, so that one style sheet serves both. */
export function createFacetControl(
  facet: Facet,
  choose: (options: number[]) => void,
): FacetControl {
  const element = createElement('div', `facet ${facet.kind}`)
  Object.assign(element, { role: 'group', ariaLabel: titleOf(facet) })
  if (facet.label) element.append(createElement('span', 'facet-label', facet.label))
  const update = (facet.kind === 'range' ? addRange : addChips)(element, facet, choose)
  return { element, update }
}

type AddControls = (
  to: HTMLElement,
  facet: Facet,
  choose: (options: number[]) => void,
) => FacetControl['update']

const addRange: AddControls = (to, facet, choose) => {
  let held: number[] = []
  const ends = (['from', 'to'] as const).map((end) => {
    const select = Object.assign(document.createElement('select'), {
      ariaLabel: `${facet.label} ${end}`,
    })
    select.append(new Option(end), ...facet.options.map(({ text }) => new Option(text)))
    select.addEventListener('change', () =>
      choose(optionsBetween(facet, held, end, select.selectedIndex - 1)),
    )
    return to.appendChild(select)
  })
  return (chosen) => {
    held = chosen
    ends.forEach((select, at) => {
      select.selectedIndex = (chosen.at(-at) ?? -1) + 1
      select.classList.toggle('set', chosen.length > 0)
    })
  }
}

const addChips: AddControls = (to, facet, choose) => {
  let held: number[] = []
  const chips = facet.options.map(({ text }, option) => {
    const count = Object.assign(createElement('small', ''), { ariaHidden: 'true' })
    const chip = to.appendChild(createElement('button', 'chip', text, count))
    chip.addEventListener('click', () =>
      choose(held.includes(option) ? held.filter((each) => each !== option) : [...held, option]),
    )
    return { chip, count }
  })
  const folded = chips.slice(shownOptions(facet, [], false).length)
  const more = createElement('button', 'chip more', `${folded.length} more`)
  for (const { chip } of folded) chip.hidden = true
  more.addEventListener('click', () => {
    for (const { chip } of folded) chip.hidden = false
    folded[0]?.chip.focus()
    more.remove()
  })
  if (folded.length > 0) to.append(more)
  return (chosen, counts) => {
    held = chosen
    chips.forEach(({ chip, count }, option) => {
      chip.ariaPressed = String(chosen.includes(option))
      chip.classList.toggle('empty', !counts[option])
      count.textContent = String(counts[option])
    })
  }
}
