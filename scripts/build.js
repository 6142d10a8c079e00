import { setUp } from './set-up.js'

// npm's build of a git address inherits --global, and overwrites the install that is under way.
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === 'true') {
  console.error(
    'npm cannot install this globally from git. Run "npm pack <git address>", then install that file.',
  )
  process.exit(2)
}

await setUp('release').catch((/** @type {Error} */ error) => {
  console.error(error.message)
  process.exit(2)
})
