import { setUp } from './set-up.js'

const { npm_config_global, npm_config_install_links, _PACOTE_NO_PREPARE_ } = process.env
// To build from git, npm links its temporary clone over the folder that it is installing into.
if (_PACOTE_NO_PREPARE_ && npm_config_global === 'true' && npm_config_install_links !== 'true') {
  console.error(
    'A global install from git needs one more option. Run it again with --install-links.',
  )
  process.exit(2)
}

await setUp('release').catch((/** @type {Error} */ error) => {
  console.error(error.message)
  process.exit(2)
})
