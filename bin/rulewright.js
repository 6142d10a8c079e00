#!/usr/bin/env node
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const commandLine = '../out/cli/launch.cjs'
if (require('node:fs').existsSync(new URL(commandLine, import.meta.url))) {
  require(commandLine)
} else {
  console.error('Rulewright is not built yet. Run "npm run build" in its folder first.')
  process.exitCode = 2
}
