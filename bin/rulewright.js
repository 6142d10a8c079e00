#!/usr/bin/env node
// CommonJS, because Node's loader of modules takes a tenth as long to start as Node itself.
require('./check-node.js').checkNode()

const commandLine = `${__dirname}/../out/cli/launch.cjs`
if (require('node:fs').existsSync(commandLine)) {
  require(commandLine)
} else {
  console.error('Rulewright is not built yet. Run "npm run build" in its folder first.')
  process.exitCode = 2
}
