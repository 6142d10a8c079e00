// An exported site's script. It runs before the page is drawn, so that the theme never flashes.
import { trackReadingPosition } from './contents'
import { setUpDice } from './dice'
import { setUpHoverCards } from './hover-cards'
import { setUpSearch } from './search-dialog'
import './site.css'
import { restoreTheme, switchTheme } from './theme'

document.documentElement.classList.add('scripted')
restoreTheme()

document.addEventListener('DOMContentLoaded', () => {
  document.querySelector('.bar .theme')?.addEventListener('click', switchTheme)
  trackReadingPosition()
  setUpSearch()
  setUpHoverCards()
  setUpDice()
})
