import { closestToTarget, requireElement } from './elements'

/** The section at this share of the window's height is the one being read. */
const READING_LINE = 0.25

/** Scrolls the contents to the current page, and highlights the section that is being read. */
export function trackReadingPosition(): void {
  const contents = requireElement('.contents')
  const showCurrent = (): void => {
    const current = contents.querySelector<HTMLElement>('li [aria-current]')
    contents.scrollTop = (current?.offsetTop ?? 0) - contents.clientHeight / 3
  }
  showCurrent()
  contents.addEventListener('toggle', showCurrent)
  contents.addEventListener('click', (event) => {
    if (closestToTarget(event, 'a') && contents.matches(':popover-open')) contents.hidePopover()
  })

  const page = contents.querySelector<HTMLAnchorElement>('li [aria-current]')
  const listed = [...(page?.parentElement?.querySelectorAll<HTMLAnchorElement>('ul a') ?? [])]
    .filter(({ pathname }) => pathname === page?.pathname)
    .map((link) => ({
      link,
      heading: document.getElementById(decodeURIComponent(link.hash.slice(1))),
    }))
  addEventListener('scroll', () => {
    const read = listed.findLast(
      ({ heading }) => heading && heading.getBoundingClientRect().top < innerHeight * READING_LINE,
    )
    for (const { link } of listed) link.classList.toggle('reading', link === read?.link)
  })
}
