// An exported site's script. It runs before the page is drawn, so that the theme never flashes.
import { setUpCompendium } from './compendium'
import { trackReadingPosition } from './contents'
import { setUpDice } from './dice'
import { setUpHoverCards } from './hover-cards'
import { followOlderAnchors } from './older-anchors'
import { setUpSearch } from './search-dialog'
import './site.css'
import { restoreColourScheme, switchColourScheme } from './colour-scheme'

document.documentElement.classList.add('scripted')
restoreColourScheme()

// Only a page that stands at another's former address has this link.
const movedTo = document.querySelector<HTMLLinkElement>('link[rel=canonical]')
if (movedTo) location.replace(movedTo.href + location.hash)
else document.addEventListener('DOMContentLoaded', setUpPage)

function setUpPage(): void {
  followOlderAnchors()
  document.querySelector('.bar .theme')?.addEventListener('click', switchColourScheme)
  trackReadingPosition()
  setUpSearch()
  setUpHoverCards()
  setUpDice()
  setUpCompendium()
}
