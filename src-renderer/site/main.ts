// An exported site's script. It runs before the page is drawn, so that the theme never flashes.
import { followReading } from './contents'
import { rollOnClick } from './dice'
import { showCards } from './hover-cards'
import { offerSearch } from './search-dialog'
import './site.css'
import { restoreTheme, switchTheme } from './theme'

document.documentElement.classList.add('scripted')
restoreTheme()

document.addEventListener('DOMContentLoaded', () => {
  document.querySelector('.bar .theme')?.addEventListener('click', switchTheme)
  followReading()
  offerSearch()
  showCards()
  rollOnClick()
})
