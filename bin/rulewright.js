#!/usr/bin/env node
import { existsSync } from 'node:fs'

const commandLine = new URL('../out/cli/index.js', import.meta.url)
if (existsSync(commandLine)) {
  await import(commandLine.href)
} else {
  console.error('Rulewright is not built yet. Run "npm run build" in its folder first.')
  process.exitCode = 2
}
