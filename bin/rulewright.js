#!/usr/bin/env node
// CommonJS, so that even a very old Node gets as far as saying that it is too old.
require('./check-node.js').checkNode()

const commandLine = `${__dirname}/../out/cli/index.cjs`
if (require('node:fs').existsSync(commandLine)) {
  // Node has had its own cache of compiled code since 22.8.
  const modules = /** @type {{ enableCompileCache?: () => void }} */ (require('node:module'))
  if (modules.enableCompileCache) modules.enableCompileCache()
  require(commandLine)
} else {
  console.error('Rulewright is not built yet. Run "npm run build" in its folder first.')
  process.exitCode = 2
}
