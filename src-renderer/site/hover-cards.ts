import { closestToTarget, createElement } from './elements'

/** Long enough that a pointer on its way across the page opens nothing. */
const DELAY = 280
const GAP = 8

/** Shows a link's target beside it, while the mouse or the keyboard rests on the link. */
export function setUpHoverCards(): void {
  const templates = document.querySelectorAll<HTMLTemplateElement>('template[data-card]')
  const cards = new Map([...templates].map(({ dataset, content }) => [dataset.card, content]))
  const card = createElement('div', 'card floating')
  Object.assign(card, { id: 'site.card', role: 'tooltip', hidden: true })
  document.body.append(card)
  let timer: number | undefined
  let shownFor: HTMLElement | null = null

  function show(link: HTMLElement | null): void {
    clearTimeout(timer)
    shownFor?.removeAttribute('aria-describedby')
    shownFor = link
    const content = cards.get(link?.getAttribute('href') ?? '')
    card.hidden = !content
    if (!link || !content) return
    link.setAttribute('aria-describedby', card.id)
    card.replaceChildren(content.cloneNode(true))
    const { left, top, bottom } = link.getBoundingClientRect()
    const fitsBelow = bottom + card.offsetHeight + 2 * GAP < innerHeight
    const y = fitsBelow ? bottom + GAP : Math.max(GAP, top - card.offsetHeight - GAP)
    const x = Math.min(left, document.body.clientWidth - card.offsetWidth - GAP)
    card.style.translate = `${Math.max(GAP, x) + scrollX}px ${y + scrollY}px`
  }

  document.addEventListener('pointerover', (event) => {
    clearTimeout(timer)
    if (event.pointerType !== 'mouse' || closestToTarget(event, '.card')) return
    timer = window.setTimeout(() => show(closestToTarget(event, 'article a')), DELAY)
  })
  document.addEventListener('focusin', (event) =>
    show(closestToTarget(event, 'article a:focus-visible')),
  )
  document.addEventListener('click', (event) => closestToTarget(event, '.card') ?? show(null))
  document.addEventListener('keydown', ({ key }) => key === 'Escape' && show(null))
}
