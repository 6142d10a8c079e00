import { setUp } from './set-up.js'

await setUp('release').catch((/** @type {Error} */ error) => {
  console.error(error.message)
  process.exit(2)
})
