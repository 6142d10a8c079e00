import { HEADING_JOINT, PASSAGE_JOINT } from '@core/publish/site/addresses'
import { loadScript } from './elements'

/** Takes a link that was made before the book was edited to where its section is now. */
export function followOlderAnchors(): void {
  if (!document.querySelector('main > article')) return
  addEventListener('hashchange', follow)
  follow()
}

function follow(): void {
  const wanted = decoded(location.hash.slice(1))
  const [anchor = ''] = wanted.split(PASSAGE_JOINT)
  const exact = document.getElementById(wanted)
  const found = exact ?? document.getElementById(anchor)
  if (found instanceof HTMLAnchorElement && found.matches('.moved')) {
    location.replace(found.pathname + location.hash)
  } else if (found && !exact) location.replace(`#${anchor}`)
  // If the book's list of sections cannot be loaded, the top of this page is the nearest place.
  else if (!found && anchor) searchBook(anchor, wanted.slice(anchor.length)).catch(() => undefined)
}

/** Goes to the one section whose anchor ends most like this one, on this page or else in its file. */
async function searchBook(anchor: string, passage: string): Promise<void> {
  if (!window.searchData) await loadScript('assets/search-data.js')
  const { locations, sections } = window.searchData
  const top = document.querySelector('.section-heading')?.id
  // Some hosts serve a page without its extension.
  const page = `${location.pathname.replace(/^.*\/|\.html$/g, '')}.html`
  const file = sections[locations.findIndex((at) => at.page === page && at.anchor === top)]?.file
  const names = anchor.split(HEADING_JOINT).toReversed()
  const [best, next] = locations
    .map((place, at) => {
      const own = place.anchor.split(HEADING_JOINT).toReversed()
      const differs = names.findIndex((name, index) => name !== own[index])
      const shared = differs < 0 ? names.length : differs
      const nearness = Number(place.page === page) + Number(sections[at]?.file === file)
      return { place, score: shared && shared * 3 + nearness }
    })
    .sort((a, b) => b.score - a.score)
  if (best?.score && best.score !== next?.score) {
    location.replace(`${best.place.page}#${best.place.anchor}${passage}`)
  }
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}
