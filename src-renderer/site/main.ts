// An exported site's script. It runs before the page is drawn, so that the theme never flashes.
import { setUpCompendium } from './compendium'
import { trackReadingPosition } from './contents'
import { setUpDice } from './dice'
import { setUpHoverCards } from './hover-cards'
import { setUpSearch } from './search-dialog'
import './site.css'
import { restoreColourScheme, switchColourScheme } from './colour-scheme'

document.documentElement.classList.add('scripted')
restoreColourScheme()

document.addEventListener('DOMContentLoaded', () => {
  document.querySelector('.bar .theme')?.addEventListener('click', switchColourScheme)
  trackReadingPosition()
  setUpSearch()
  setUpHoverCards()
  setUpDice()
  setUpCompendium()
})
