import {
  PDFArray,
  PDFDict,
  PDFHexString,
  PDFName,
  PDFRawStream,
  PDFString,
  decodePDFRawStream,
  type PDFDocument,
  type PDFObject,
} from '@cantoo/pdf-lib'
import { uniqueBy } from '@core/common/group-by'
import type { TypedField } from '@core/publish/sheet/model'
import { isPackedCharacter, unpackCharacter } from './character-copy'

/** A field, changed or not, or a comment. A run of pips is one, with their count. */
export interface FormEntry extends TypedField {
  /** From 1, or 0 for a field that is on no page. */
  page: number
}

export interface FormContents {
  /** In reading order. */
  entries: FormEntry[]
  /** The characters in hidden fields. */
  copies: { page: number; text: string }[]
}

interface Widget extends FormEntry {
  /** Its place in a run, from 1; 0 for text. */
  pip: number
}

/** Annotations that are no remark of a reader's. A pop-up only shows another's text. */
const NO_REMARKS = ['Link', 'Widget', 'Popup']
const WORDLESS_MARK = 'It has no typed words, so look at it in the PDF.'
const MOST_ANCESTORS = 20

/** Reads from the pages, since a program that copies pages may leave the list of fields behind. */
export function readForm(document: PDFDocument): FormContents {
  const annotations = document.getPages().flatMap(({ node }, index) =>
    (node.Annots()?.asArray() ?? [])
      .map((ref) => document.context.lookup(ref))
      .filter((dict) => dict instanceof PDFDict)
      .map((dict) => ({ dict, page: index + 1, kind: textAt(dict, 'Subtype') })),
  )
  const placed = annotations.filter(({ kind }) => kind === 'Widget')
  const onPages = new Set(placed.flatMap(({ dict }) => lineageOf(dict)))
  const unplaced = (document.catalog.getAcroForm()?.getAllFields() ?? [])
    .map(([{ dict }]) => ({ dict, page: 0 }))
    .filter(({ dict }) => !onPages.has(dict))
  const widgets = [...placed, ...unplaced].map(({ dict, page }) => widgetOf(dict, page))
  const remarks = annotations
    .filter(({ kind }) => !NO_REMARKS.includes(kind))
    .map(({ dict, page }) => remarkOf(dict, page))

  const fields = widgets.filter(({ typed }) => !isPackedCharacter(typed))
  const copies = widgets.flatMap(({ page, typed }) => {
    const text = isPackedCharacter(typed) ? unpackCharacter(typed) : undefined
    return text === undefined ? [] : { page, text }
  })
  const entries = [...withRunsCounted(fields), ...remarks]
  // Handwriting is many marks, and another program's field may have several widgets.
  return { entries: uniqueBy(entries, (entry) => JSON.stringify(entry)), copies }
}

export function isChanged({ printed, typed }: TypedField): boolean {
  return typed !== printed
}

function widgetOf(dict: PDFDict, page: number): Widget {
  const lineage = lineageOf(dict)
  const inherited = (name: string): string =>
    textAt(lineage.find((each) => each.has(PDFName.of(name))) ?? dict, name)
  const [, path = '', pip = 0] = /^([^]*?)(?:#(\d+))?$/.exec(inherited('TM')) ?? []
  const label = inherited('TU') || inherited('T')
  return { page, path, pip: Number(pip), label, printed: inherited('DV'), typed: inherited('V') }
}

/** A reader may split a field into a widget and a parent that holds its name and value. */
function lineageOf(widget: PDFDict): PDFDict[] {
  const lineage: PDFDict[] = []
  let next: PDFObject | undefined = widget
  while (next instanceof PDFDict && lineage.length < MOST_ANCESTORS) {
    lineage.push(next)
    next = next.lookup(PDFName.of('Parent'))
  }
  return lineage
}

function remarkOf(dict: PDFDict, page: number): FormEntry {
  const words = textAt(dict, 'Contents')
  const label = words ? 'Comment' : `Mark on page ${page}`
  return { page, path: '', label, printed: '', typed: words || WORDLESS_MARK }
}

/** Members of a party share paths, so a pip whose number has been seen starts another run. */
function withRunsCounted(widgets: Widget[]): FormEntry[] {
  const runs = new Set<Widget[]>()
  const latestRuns = new Map<string, Widget[]>()
  for (const widget of widgets) {
    const latest = latestRuns.get(widget.path) ?? []
    const continues = widget.pip > 0 && latest.every(({ pip }) => pip > 0 && pip !== widget.pip)
    const run = continues ? latest : []
    run.push(widget)
    runs.add(run)
    latestRuns.set(widget.path, run)
  }
  return [...runs].map(countRun)
}

/** A tick past the printed ones means that rating, whether or not those between are ticked. */
function countRun(run: Widget[]): FormEntry {
  const { pip, ...first } = run[0] as Widget
  if (!pip) return first
  const before = run.filter(({ printed }) => printed).length
  const ticked = run.filter(({ typed }) => typed).map((each) => each.pip)
  const highest = Math.max(0, ...ticked)
  const now = highest > before ? highest : ticked.length
  const label = first.label.replace(/: \d+ of \d+$/, '')
  return { ...first, label, printed: String(before), typed: String(now) }
}

/** Empty for an absent entry and for a box that is not ticked. */
function textAt(dict: PDFDict, name: string): string {
  return textOf(dict.lookup(PDFName.of(name)))
    .replace(/\r\n?/g, '\n')
    .trim()
}

function textOf(value: PDFObject | undefined): string {
  if (value instanceof PDFName) return value === PDFName.of('Off') ? '' : value.decodeText()
  if (value instanceof PDFArray) return value.asArray().map(textOf).join(', ')
  if (value instanceof PDFRawStream) return decodeString(decodePDFRawStream(value).decode())
  const isString = value instanceof PDFString || value instanceof PDFHexString
  return isString ? decodeString(value.asBytes()) : ''
}

/** PDF 2.0 allows UTF-8 after its mark, which pdf-lib does not know. */
function decodeString(bytes: Uint8Array): string {
  const hex = Buffer.from(bytes).toString('hex')
  return hex.startsWith('efbbbf')
    ? new TextDecoder().decode(bytes)
    : PDFHexString.of(hex).decodeText()
}
