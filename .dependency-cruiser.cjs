// A folder imports only from those before it in its list. docs/development.md says what each holds.
const LAYERS = {
  'src-core': `common dice book syntax house-rules rules engine character actions compile
    players-edition reference checks party publish writing host`,
  'src-main':
    'files runtime window writing party sharing import site sheet library typeset host cli jobs',
  'src-renderer': `shell design book character house-rules read build play print write import shelf
    library site app`,
}

const inOrder = Object.entries(LAYERS).flatMap(([root, listed]) => {
  const folders = listed.split(/\s+/)
  const unlisted = { path: `^${root}/[^/]+/`, pathNot: `^${root}/(${folders.join('|')})/` }
  return [
    { name: 'folder-not-in-the-order', severity: 'error', from: {}, to: unlisted },
    ...folders.map((folder, index) => ({
      name: 'against-the-order',
      severity: 'error',
      from: { path: `^${root}/${folder}/` },
      to: { path: `^${root}/`, pathNot: `^${root}/(${folders.slice(0, index + 1).join('|')})/` },
    })),
  ]
})

module.exports = {
  forbidden: [
    ...inOrder,
    { name: 'folder-cycle', severity: 'error', scope: 'folder', from: {}, to: { circular: true } },
  ],
  options: {
    includeOnly: '^src-',
    tsConfig: { fileName: 'tsconfig.json' },
    // Imports of types count.
    tsPreCompilationDeps: true,
  },
}
