import { closestTo, part } from './elements'

/** The section at this share of the window's height is the one being read. */
const READING_LINE = 0.25

/** Keeps the contents on the page and the section that are being read. */
export function followReading(): void {
  const contents = part('.contents')
  const showCurrent = (): void => {
    const current = contents.querySelector<HTMLElement>('li [aria-current]')
    contents.scrollTop = (current?.offsetTop ?? 0) - contents.clientHeight / 3
  }
  showCurrent()
  contents.addEventListener('toggle', showCurrent)
  contents.addEventListener('click', (event) => {
    if (closestTo(event, 'a') && contents.matches(':popover-open')) contents.hidePopover()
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
