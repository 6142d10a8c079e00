import { sortChoices } from '@core/reference/compendium/facet-view'
import { filterEntries } from '@core/reference/compendium/filter-entries'
import type { CollectionQuery, ListedCollection } from '@core/reference/compendium/model'
import { closestToTarget, createElement, requireElement } from './elements'
import { createFacetControl } from './facet-controls'

/** Narrower than this, an entry opens under its name, and the filters start folded. */
const WIDE = matchMedia('(width >= 60rem)')

/** Gives a collection's page its filters, and shows each entry beside the list. */
export function setUpCompendium(): void {
  const root = document.querySelector('.compendium')
  if (!root) return
  const collection = JSON.parse(
    requireElement<HTMLScriptElement>('.compendium > script').text,
  ) as ListedCollection
  const list = requireElement('.entries')
  const items = [...list.children] as HTMLElement[]
  const query: CollectionQuery = { text: '', chosen: {} }
  const pane = createElement('article', 'prose entry-pane')
  const count = createElement('output', '')
  const controls = collection.facets.map((facet, at) =>
    createFacetControl(facet, (options) => change({ chosen: { ...query.chosen, [at]: options } })),
  )
  let current: Element | undefined

  function change(changes: Partial<CollectionQuery>): void {
    Object.assign(query, changes)
    const { shown, counts } = filterEntries(collection, query, document.documentElement.lang)
    controls.forEach(({ update }, at) => update(query.chosen[at] ?? [], counts[at] ?? []))
    const facet = typeof query.sort === 'number' ? collection.facets[query.sort] : undefined
    if ('sort' in changes) {
      items.forEach((item, at) => {
        item
          .querySelector('b')
          ?.replaceChildren(facet?.options[facet.held[at]?.[0] ?? -1]?.text ?? '')
      })
    }
    list.replaceChildren(...shown.flatMap((at) => items[at] ?? []))
    count.textContent = `${shown.length} of ${items.length}`
    if (!current?.isConnected)
      show(WIDE.matches ? (list.firstElementChild ?? undefined) : undefined)
  }

  function show(item: Element | undefined): void {
    current?.firstElementChild?.removeAttribute('aria-current')
    current = item
    const template = item?.querySelector('template')
    if (!item || !template) return pane.remove()
    item.firstElementChild?.setAttribute('aria-current', 'true')
    const link = Object.assign(createElement('a', 'in-book', 'Show in the book'), {
      href: item.firstElementChild?.getAttribute('href'),
    })
    pane.replaceChildren(template.content.cloneNode(true), link)
    ;(WIDE.matches ? root : item)?.append(pane)
    pane.scrollTop = 0
  }

  list.addEventListener('click', (event) => {
    const item = closestToTarget(event, '.entries > li > a')?.parentElement
    if (!item || event.ctrlKey || event.metaKey) return
    event.preventDefault()
    show(item === current && !WIDE.matches ? undefined : item)
    if (!WIDE.matches) item.scrollIntoView({ block: 'nearest' })
  })
  WIDE.addEventListener('change', () => show(current))

  const facets = createElement(
    'details',
    'facets',
    createElement('summary', '', 'Filters'),
    ...controls.map(({ element }) => element),
  )
  facets.toggleAttribute('open', WIDE.matches)
  facets.hidden = controls.length === 0
  list.before(createElement('div', 'filters', ...createTools(collection, change), count, facets))
  change({})
}

function createTools(
  collection: ListedCollection,
  change: (changes: Partial<CollectionQuery>) => void,
): HTMLElement[] {
  const label = 'A name, or a field and a number'
  const text = Object.assign(document.createElement('input'), {
    type: 'search',
    placeholder: label,
    ariaLabel: label,
  })
  text.addEventListener('input', () => change({ text: text.value }))
  const orders = sortChoices(collection).flatMap(({ label, value: sort }) => [
    { label, sort, descending: false },
    ...(typeof sort === 'number' ? [{ label: `${label}, reversed`, sort, descending: true }] : []),
  ])
  const order = Object.assign(document.createElement('select'), { ariaLabel: 'Sort by' })
  order.append(...orders.map(({ label }) => new Option(label)))
  order.addEventListener('change', () => {
    const { sort, descending } = orders[order.selectedIndex] ?? {}
    change({ sort, descending })
  })
  return [text, order]
}
