import type { MenuItemConstructorOptions as Item } from 'electron'
import type { MenuCommand } from '@core/host/contract'
import { referenceCommands } from '@core/host/reference-commands'

/** In the Edit menu, and on a right click in a text box. */
export const textItems: Item[] = [
  { role: 'cut' },
  { role: 'copy' },
  { role: 'paste' },
  // The role's own shortcut on a Mac takes Option as well.
  { role: 'pasteAndMatchStyle', label: 'Paste as Plain Text', accelerator: 'CmdOrCtrl+Shift+V' },
  { role: 'selectAll' },
]

/** The application menu. Items that the page carries out have their command as their id. */
export function menuTemplate(send: (command: MenuCommand) => void, recent: Item[]): Item[] {
  const onMac = process.platform === 'darwin'
  const separator: Item = { type: 'separator' }
  const item = (id: MenuCommand, label: string, keys: string): Item => ({
    id,
    label,
    accelerator: `CmdOrCtrl+${keys}`,
    click: () => send(id),
  })

  return [
    ...(onMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        item('new-character', '&New Character', 'N'),
        item('open-character', '&Open Character…', 'O'),
        item('open-book-folder', 'Open &Book Folder…', 'Shift+O'),
        item('open-book-file', 'Open &Markdown File…', 'Shift+M'),
        { label: 'Open &Recent', enabled: recent.length > 0, submenu: recent },
        separator,
        item('new-book', 'Ne&w Book…', 'Shift+N'),
        item('import', '&Import a Document…', 'Shift+I'),
        item('borrow-rules', '&Use the Rules Of…', 'Shift+U'),
        item('share-book', 'S&hare This Version…', 'Shift+E'),
        item('open-shared-book', 'Open Share&d Book…', 'Shift+D'),
        separator,
        item('save', '&Save', 'S'),
        item('save-as', 'Save &As…', 'Shift+S'),
        separator,
        item('export-site', '&Export Site…', 'Shift+X'),
        item('print', '&Print…', 'P'),
        separator,
        { role: onMac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        item('undo', '&Undo', 'Z'),
        item('redo', '&Redo', process.platform === 'win32' ? 'Y' : 'Shift+Z'),
        separator,
        ...textItems,
      ],
    },
    {
      label: '&View',
      submenu: [
        item('show-library', '&Library', '1'),
        item('show-read', '&Read', '2'),
        item('show-build', '&Build', '3'),
        item('show-print', '&Print', '4'),
        item('show-write', '&Write', '5'),
        item('show-play', 'Pla&y', '6'),
        separator,
        // The role's own shortcut is Plus, which needs Shift on most keyboards.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
        { role: 'zoomOut' },
        // A French keyboard has its minus on the key for 6.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+numadd', visible: false },
        { role: 'zoomOut', accelerator: 'CmdOrCtrl+numsub', visible: false },
        { role: 'resetZoom' },
        separator,
        { role: 'togglefullscreen' },
      ],
    },
    {
      label: '&Reference',
      submenu: referenceCommands(onMac).flatMap((group, at) => [
        ...(at > 0 ? [separator] : []),
        ...group.map(({ id, label, keys }) => ({
          ...item(id, label, ''),
          accelerator: toAccelerator(keys[0]),
        })),
      ]),
    },
    ...(onMac ? [{ role: 'windowMenu' } as const] : []),
    {
      role: 'help',
      submenu: [{ ...item('show-manual', 'Tutorial and &Manual', ''), accelerator: 'F1' }],
    },
  ]
}

/** A shortcut such as `Mod-Shift-k`, as Electron writes it. */
function toAccelerator(keys: string): string {
  return keys
    .replace('Mod', 'CmdOrCtrl')
    .replace('Arrow', '')
    .replace(/\b[a-z]$/, (letter) => letter.toUpperCase())
    .replaceAll('-', '+')
}
