// A folder imports only from those before it in its list. docs/development/README.md says what each holds.
const LAYERS = {
  'src-core': `common dice book syntax house-rules rules engine character actions compile
    players-edition reference checks party publish writing host`,
  'src-main':
    'files runtime window writing party sharing import site sheet library typeset host cli jobs',
  'src-renderer': `shell design book character house-rules read build character-files action play
    print write import shelf library site app`,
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

// These views also run in a plain browser. docs/development/window.md says what they may use.
const desktopOnly = {
  name: 'desktop-in-a-browser-view',
  severity: 'error',
  from: { path: '^src-renderer/(character/|build/|action/|print/sheet/.*[.]vue$)' },
  to: {
    reachable: true,
    path: '^src-core/host/contract|^src-renderer/(shell/host|book/book-store|play/|.*-worker)',
  },
}

module.exports = {
  forbidden: [
    ...inOrder,
    desktopOnly,
    { name: 'folder-cycle', severity: 'error', scope: 'folder', from: {}, to: { circular: true } },
  ],
  options: {
    includeOnly: '^src-',
    tsConfig: { fileName: 'tsconfig.json' },
    // Imports of types count.
    tsPreCompilationDeps: true,
  },
}
