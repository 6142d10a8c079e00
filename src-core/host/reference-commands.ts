/** The commands of the Reference menu, in its groups. The page answers to the same keys. */
export const referenceCommands = [
  [
    { id: 'search', label: '&Search…', keys: 'CmdOrCtrl+K' },
    { id: 'search-all', label: 'Search &All Books…', keys: 'CmdOrCtrl+Shift+K' },
    { id: 'find-in-page', label: '&Find in Page…', keys: 'CmdOrCtrl+F' },
  ],
  [
    { id: 'show-text', label: 'Te&xt', keys: 'Alt+1' },
    { id: 'show-index', label: '&Index', keys: 'Alt+2' },
    { id: 'show-glossary', label: '&Glossary', keys: 'Alt+3' },
    { id: 'show-tables', label: '&Tables', keys: 'Alt+4' },
    { id: 'show-screen', label: 'G&M Screen', keys: 'Alt+5' },
  ],
  [
    { id: 'go-back', label: '&Back', keys: 'CmdOrCtrl+[' },
    { id: 'go-forward', label: 'F&orward', keys: 'CmdOrCtrl+]' },
    { id: 'pin', label: '&Pin or Unpin on the GM Screen', keys: 'CmdOrCtrl+D' },
    { id: 'roll-again', label: '&Roll Again', keys: 'CmdOrCtrl+R' },
  ],
  [
    { id: 'larger-text', label: '&Larger Text', keys: 'CmdOrCtrl+.' },
    { id: 'smaller-text', label: 'Small&er Text', keys: 'CmdOrCtrl+,' },
    { id: 'next-theme', label: 'Light, &Dark or System', keys: 'CmdOrCtrl+Shift+L' },
  ],
] as const

export type ReferenceCommand = (typeof referenceCommands)[number][number]['id']
