export type ReferenceCommand =
  | 'search'
  | 'search-all'
  | 'find-in-page'
  | `show-${'text' | 'index' | 'glossary' | 'tables' | 'screen' | 'compendium'}`
  | 'go-back'
  | 'go-forward'
  | 'pin'
  | 'dice-box'
  | 'roll-again'
  | 'larger-text'
  | 'smaller-text'
  | 'next-theme'

export interface ReferenceItem {
  id: ReferenceCommand
  label: string
  /** The menu has the first. The page answers to all. */
  keys: [string, ...string[]]
}

/** The commands of the Reference menu, in its groups. */
export function referenceCommands(onMac: boolean): ReferenceItem[][] {
  // A Mac's menu would take an Option key even from a text box, where it types or moves the cursor.
  const view = (digit: number): ReferenceItem['keys'] =>
    onMac ? [`Ctrl-${digit}`, `Alt-${digit}`] : [`Alt-${digit}`]
  // Many layouts have no key for a square bracket.
  const step = (arrow: string, bracket: string): ReferenceItem['keys'] =>
    onMac ? [`Mod-${bracket}`, `Alt-${arrow}`] : [`Alt-${arrow}`, `Mod-${bracket}`]
  return [
    [
      { id: 'search', label: '&Search…', keys: ['Mod-k'] },
      { id: 'search-all', label: 'Search &All Books…', keys: ['Mod-Shift-k'] },
      { id: 'find-in-page', label: '&Find in Page…', keys: ['Mod-f'] },
    ],
    [
      { id: 'show-text', label: 'Te&xt', keys: view(1) },
      { id: 'show-index', label: '&Index', keys: view(2) },
      { id: 'show-glossary', label: '&Glossary', keys: view(3) },
      { id: 'show-tables', label: '&Tables', keys: view(4) },
      { id: 'show-screen', label: 'G&M Screen', keys: view(5) },
      { id: 'show-compendium', label: 'Compendi&um', keys: view(6) },
    ],
    [
      { id: 'go-back', label: '&Back', keys: step('ArrowLeft', '[') },
      { id: 'go-forward', label: 'F&orward', keys: step('ArrowRight', ']') },
      { id: 'pin', label: '&Pin or Unpin on the GM Screen', keys: ['Mod-d'] },
      { id: 'dice-box', label: 'Di&ce Box', keys: ['Mod-j'] },
      { id: 'roll-again', label: '&Roll Again', keys: ['Mod-r'] },
    ],
    [
      { id: 'larger-text', label: '&Larger Text', keys: ['Mod-.'] },
      { id: 'smaller-text', label: 'Small&er Text', keys: ['Mod-,'] },
      { id: 'next-theme', label: 'Light, &Dark or System', keys: ['Mod-Shift-l'] },
    ],
  ]
}
