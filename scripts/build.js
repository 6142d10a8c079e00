import { undoGlobalLink } from './global-link.js'
import { setUp } from './set-up.js'

undoGlobalLink()
await setUp('release').catch((/** @type {Error} */ error) => {
  console.error(error.message)
  process.exit(2)
})
