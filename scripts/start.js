import './build.js'

// npm runs scripts in the project's folder; paths should mean what they meant where they were typed.
process.chdir(process.env.INIT_CWD ?? '.')
await import('../bin/rulewright.js')
