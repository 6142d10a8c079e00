import type { EditorState, TransactionSpec } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { rangeAsTable, readRange } from '@core/writing/import/spreadsheet-range'
import { fillCells } from '@core/writing/edits/table-edits'
import { useNoticeStore } from '../../shell/notice-store'
import { filePath } from '../editor/file-path'
import { insertBlock } from '../editor/insert-block'
import { nodeAround } from '../editor/syntax-at'
import { planTableEdit } from '../tables/table-commands'
import { useWriteStore } from '../write-store'
import { embeddedPicture, picturesAsMarkdown, savePicture } from './pictures'

/** HTML without any of these is only coloured text, as a code editor copies it. */
const FORMATTING =
  /<(?:h[1-6]|p|b|strong|i|em|a|[uod]l|table|img|blockquote)[\s>]|font-(?:weight: ?(?:bold|[6-9]00)|style: ?italic)/i
const FROM_CODE_EDITOR = /^(?:<meta[^>]*>)?<div[^>]*white-space: pre;/
const ONLY_A_TABLE =
  /^(?:(?!<(?:p|h[1-6]|li)[\s>])[^])*<table[^]*<\/table>(?![^]*<(?:p|h[1-6]|li)[\s>])/i

export const pasteAndDrop = [
  // A zero would make the file unreadable as text.
  EditorView.clipboardInputFilter.of((text) => text.replaceAll('\0', '')),
  EditorView.domEventHandlers({
    paste: ({ clipboardData }, view) => clipboardData !== null && paste(view, clipboardData),
    drop(event, view) {
      const files = [...(event.dataTransfer?.files ?? [])]
      if (view.state.readOnly || !files.some(({ type }) => type.startsWith('image/'))) return false
      event.stopPropagation()
      view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } })
      insertPictures(view, files)
      return true
    },
  }),
]

export function insertPictures(view: EditorView, pictures: File[]): void {
  insertLater(view, picturesAsMarkdown(pictures, view.state.facet(filePath)))
}

/** Says whether it has taken the paste over from the editor, which inserts plain text. */
function paste(view: EditorView, data: DataTransfer): boolean {
  const { state } = view
  if (state.readOnly || nodeAround(state, state.selection.main.from, 'FencedCode', 'FrontMatter'))
    return false
  const [text, html] = [data.getData('text/plain').replaceAll('\0', ''), data.getData('text/html')]
  const isRich = FORMATTING.test(html) && !FROM_CODE_EDITOR.test(html)
  const range = !isRich || ONLY_A_TABLE.test(html) ? readRange(text) : undefined
  const pictures = [...data.files].filter(({ type }) => type.startsWith('image/'))
  // A word processor adds a picture of the words it copies; a file browser adds the file's name.
  const meansPictures = pictures.length > 0 && (text.trim() === '' || !isRich)

  if (range) {
    const spec = planTableEdit(state, fillCells(range)) ?? insertBlock(state, rangeAsTable(range))
    view.dispatch({ ...spec, userEvent: 'input.paste' })
  } else if (meansPictures) insertPictures(view, pictures)
  else if (isRich && !isOneCell(text, html)) insertLater(view, richAsMarkdown(html, text, state))
  else return false
  return true
}

function isOneCell(text: string, html: string): boolean {
  return ONLY_A_TABLE.test(html) && !/[\t\n]/.test(text.trim())
}

async function richAsMarkdown(html: string, text: string, state: EditorState): Promise<string> {
  const { htmlToMarkdown } = await import('@core/writing/import/html-to-markdown')
  const saved = new Map<string, string>()
  for (const [src] of html.matchAll(/(?<=src=["'])data:[^"']+/g)) {
    const picture = saved.has(src) ? undefined : embeddedPicture(src)
    if (picture) saved.set(src, await savePicture(picture, state.facet(filePath)))
  }
  const place = (src: string): string | undefined => (/^https?:/.test(src) ? src : saved.get(src))
  return htmlToMarkdown(html, place) || text
}

/** Into the file that was open when it was asked for, even if another is by then. */
function insertLater(view: EditorView, markdown: Promise<string>): void {
  const { buffer } = useWriteStore()
  markdown.then((text) => {
    buffer?.apply([
      buffer.state.update({ ...inserting(buffer.state, text), userEvent: 'input.paste' }),
    ])
    view.focus()
  }, useNoticeStore().showError)
}

function inserting(state: EditorState, markdown: string): TransactionSpec {
  const isBlock = /\n|^(?:#+ |- |> |\d+\. |!\[)/.test(markdown)
  const inCell = nodeAround(state, state.selection.main.from, 'Table')
  if (inCell) return state.replaceSelection(markdown.replace(/\n+/g, '<br>'))
  return isBlock ? insertBlock(state, markdown) : state.replaceSelection(markdown)
}
