import * as fs from 'node:fs'
import path from 'node:path'
import { root } from './set-up.js'

/**
 * npm builds a git address by running itself in a temporary clone. Unless it has the fix in
 * npm/pacote#494, that inner run inherits --global, and puts a link to the clone where the outer run
 * is about to unpack. This gives the outer run its empty folder back.
 *
 * It relies on `bundleDependencies` in package.json: npm unpacks a package that has any before it
 * starts on the dependencies, which the link would otherwise displace.
 *
 * @returns {void}
 */
export function undoGlobalLink() {
  const { _PACOTE_NO_PREPARE_: isInnerRun, npm_config_global_prefix: prefix } = process.env
  if (!isInnerRun || !prefix) return
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules'
  const place = path.join(prefix, modules, 'rulewright')
  if (!fs.existsSync(place) || fs.realpathSync(place) !== fs.realpathSync(root)) return
  fs.unlinkSync(place)
  fs.mkdirSync(place)
}
