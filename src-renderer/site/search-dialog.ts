import type { Snippet } from '@core/reference/model'
import { closestToTarget, createElement, loadScript, requireElement } from './elements'
import type { Search } from './search-engine'

export function setUpSearch(): void {
  const dialog = requireElement<HTMLDialogElement>('.search')
  const input = requireElement<HTMLInputElement>('.search input')
  const [list, note] = [requireElement('.search .results'), requireElement('.search .note')]
  let loading: Promise<void> | undefined
  let search: Search | undefined
  let chosen = 0
  let isEnterPending = false

  function open(): void {
    dialog.showModal()
    input.select()
    loading ??= load()
  }

  async function load(): Promise<void> {
    note.textContent = 'Getting ready…'
    try {
      await Promise.all(['assets/search.js', 'assets/search-data.js'].map(loadScript))
    } catch {
      loading = undefined
      note.textContent = 'Search could not be loaded. Close it and try again, or use the index.'
      return
    }
    search = window.createSearch(window.searchData)
    showResults()
    if (isEnterPending) openChosen()
  }

  function showResults(): void {
    if (!search) return
    const query = input.value.trim()
    const rows = search(query).map(
      ({ title, titleHighlights, breadcrumb, snippet, address }, at) => {
        const row = createElement(
          'a',
          'result',
          createElement('span', 'name', ...marked({ text: title, highlights: titleHighlights })),
          createElement('span', 'place truncated', breadcrumb.join(' › ')),
          createElement('span', 'snippet', ...marked(snippet)),
        )
        return Object.assign(row, {
          href: address,
          role: 'option',
          id: `site.result-${at}`,
          tabIndex: -1,
        })
      },
    )
    list.replaceChildren(...rows)
    choose(0)
    if (!query) note.textContent = 'Type a few letters. ↑ and ↓ choose, and Enter goes there.'
    else note.textContent = rows.length > 0 ? '' : `Nothing matches “${query}”. Try fewer words.`
  }

  function choose(index: number): void {
    const rows = [...list.children]
    chosen = (index + rows.length) % rows.length
    rows.forEach((row, at) => (row.ariaSelected = String(at === chosen)))
    rows[chosen]?.scrollIntoView({ block: 'nearest' })
    input.setAttribute('aria-activedescendant', rows[chosen]?.id ?? '')
  }

  function openChosen(): void {
    // Enter may come before the search has loaded.
    isEnterPending = !search
    list.querySelector<HTMLElement>('[aria-selected=true]')?.click()
  }

  requireElement('.bar .find').addEventListener('click', open)
  document.addEventListener('keydown', (event) => {
    const isShortcut = event.ctrlKey || event.metaKey ? event.key === 'k' : event.key === '/'
    if (!isShortcut || dialog.open) return
    event.preventDefault()
    open()
  })
  dialog.addEventListener('click', (event) => {
    if (event.target === dialog || closestToTarget(event, 'a, button')) dialog.close()
  })
  dialog.addEventListener('close', () => (isEnterPending = false))
  input.addEventListener('input', showResults)
  const keys = new Map([
    ['ArrowDown', () => choose(chosen + 1)],
    ['ArrowUp', () => choose(chosen - 1)],
    ['Enter', openChosen],
    ['Escape', () => dialog.close()],
  ])
  input.addEventListener('keydown', (event) => {
    const act = keys.get(event.key)
    if (!act || event.isComposing) return
    event.preventDefault()
    act()
  })
}

function marked({ text, highlights }: Snippet): (Node | string)[] {
  const pieces = highlights.flatMap(([start, end], at) => [
    text.slice(highlights[at - 1]?.[1] ?? 0, start),
    createElement('mark', '', text.slice(start, end)),
  ])
  return [...pieces, text.slice(highlights.at(-1)?.[1] ?? 0)]
}
