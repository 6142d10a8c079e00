import {
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFHexString,
  PDFName,
  PDFRef,
  PDFString,
  ParseSpeeds,
  type PDFContext,
} from '@cantoo/pdf-lib'
import {
  type Attachment,
  FIELD_ADDRESS,
  type FormField,
  NAME_LABEL,
  NAME_PATH,
} from '@core/publish/sheet/model'
import { packCharacter } from './character-copy'
import { embedFieldFont } from './field-font'

type Entries = Parameters<PDFContext['stream']>[1] & object

const key = PDFName.of
const text = PDFHexString.fromText
const FLAGS = { readOnly: 1, multiline: 1 << 12, editableChoice: (1 << 17) | (1 << 18) }
const HIDDEN = 2
const PRINTABLE = 4
const TWO_LINES_IN_POINTS = 22
/** In points. At 0, a reader makes the text as large as fits. */
const SIZES = { text: 9.5, number: 11, name: 0 }
const MARKS = {
  circle:
    '0.1 g 10 5 m 10 7.76 7.76 10 5 10 c 2.24 10 0 7.76 0 5 c 0 2.24 2.24 0 5 0 c 7.76 0 10 2.24 10 5 c f',
  square: '0.1 G 1.5 w 1 J 1 j 2 5 m 4.3 2.4 l 8.2 7.7 l S',
}

/**
 * Turns each placeholder link into its form field, in place, so that it keeps its rectangle and tag.
 *
 * A text field's first appearance is empty: its value is printed beneath it, in the sheet's own
 * fonts and in any script. When it is edited, the reader draws it afresh on white, which covers that.
 * Its mapping name is its path and its default is what was printed, so a change can be read back.
 * Each name field's page gets a hidden copy of the next of the `characters`.
 */
export async function addFields(
  pdf: Uint8Array,
  fields: FormField[],
  characters: Attachment[],
): Promise<Uint8Array> {
  const options = { parseSpeed: ParseSpeeds.Fastest, updateMetadata: false }
  const document = await PDFDocument.load(pdf, options)
  const { context, catalog } = document
  const drawing = (content: string): PDFRef =>
    context.register(context.stream(content, { Subtype: 'Form', BBox: [0, 0, 10, 10] }))
  const [empty, circle, square] = ['', MARKS.circle, MARKS.square].map(drawing)
  const names = new Set<string>()
  const placed = new Set<FormField>()
  const widgets: PDFRef[] = []
  const nameFields = fields.filter(({ path }) => path === NAME_PATH)

  function entriesOf(
    { path, pip, text: printed = '', options, centred }: FormField,
    height: number,
  ): Entries {
    if (pip) {
      const state = pip.filled ? 'Yes' : 'Off'
      const AP = { N: { Yes: pip.shape === 'circle' ? circle : square, Off: empty } }
      const MK = { CA: PDFString.of(pip.shape === 'circle' ? 'l' : '4') }
      return {
        FT: 'Btn',
        V: state,
        DV: state,
        AS: state,
        AP,
        MK,
        DA: PDFString.of('/ZaDb 0 Tf 0 g'),
      }
    }
    const V = text(printed)
    const isName = path === NAME_PATH
    const common = {
      V,
      DV: V,
      DA: fontAt(isName ? SIZES.name : centred ? SIZES.number : SIZES.text),
      Q: Number(centred ?? 0),
      MK: { BG: [1] },
      AP: { N: empty },
    }
    if (options) return { ...common, FT: 'Ch', Ff: FLAGS.editableChoice, Opt: options.map(text) }
    const isMultiline = height > TWO_LINES_IN_POINTS && !isName
    return { ...common, FT: 'Tx', Ff: isMultiline ? FLAGS.multiline : 0 }
  }

  function hiddenCopy({ label }: FormField, character: Attachment, page: PDFRef): PDFRef {
    const name = text(unique(names, `${label.slice(0, -NAME_LABEL.length)}Character file`))
    const field = { FT: 'Tx', Ff: FLAGS.readOnly, T: name, TU: name, DA: fontAt(SIZES.text) }
    const widget = { Type: 'Annot', Subtype: 'Widget', F: HIDDEN, P: page, Rect: [0, 0, 1, 1] }
    const V = PDFString.of(packCharacter(character.text))
    return context.register(context.obj({ ...field, ...widget, V, AP: { N: empty } }))
  }

  for (const page of document.getPages()) {
    const links = (page.node.Annots()?.asArray() ?? [])
      .filter((ref) => ref instanceof PDFRef)
      .map((ref) => ({ ref, link: context.lookup(ref, PDFDict) }))
      .toSorted((a, b) => indexOf(a.link) - indexOf(b.link))
    const copies: PDFRef[] = []
    for (const { ref, link } of links) {
      const asked = fields[indexOf(link)]
      if (!asked) continue
      // Text that runs over a page break has a link on each page. The first holds all of it.
      const field = placed.has(asked) ? { path: '', label: `${asked.label}, continued` } : asked
      placed.add(asked)
      const { height } = link.lookup(key('Rect'), PDFArray).asRectangle()
      const { path, label, pip } = field
      const isOneOfRun = pip && pip.of > 1
      const widget = context.obj({
        ...entriesOf(field, Math.abs(height)),
        Type: 'Annot',
        Subtype: 'Widget',
        F: PRINTABLE,
        P: page.ref,
        Rect: link.get(key('Rect')),
        StructParent: link.get(key('StructParent')),
        T: text(unique(names, isOneOfRun ? `${label} ${pip.number}` : label)),
        TU: text(isOneOfRun ? `${label}: ${pip.number} of ${pip.of}` : label),
        TM: text(pip ? `${path}#${pip.number}` : path),
      })
      context.assign(ref, widget)
      widgets.push(ref)
      const character = characters[nameFields.indexOf(field)]
      if (character) copies.push(hiddenCopy(field, character, page.ref))
    }
    widgets.push(...copies)
    page.node.set(key('Annots'), context.obj([...links.map(({ ref }) => ref), ...copies]))
    page.node.set(key('Tabs'), key('S'))
  }

  // The page has no other links.
  for (const [, object] of context.enumerateIndirectObjects()) {
    if (object instanceof PDFDict && object.get(key('S')) === key('Link'))
      object.set(key('S'), key('Form'))
  }
  const Alegreya = await embedFieldFont(document)
  const ZaDb = { Type: 'Font', Subtype: 'Type1', BaseFont: 'ZapfDingbats' }
  const form = context.obj({
    Fields: widgets,
    DA: fontAt(SIZES.text),
    DR: { Font: { Alegreya, ZaDb } },
  })
  catalog.set(key('AcroForm'), context.register(form))
  return document.save({ objectsPerTick: Infinity, updateFieldAppearances: false })
}

function fontAt(size: number): PDFString {
  return PDFString.of(`/Alegreya ${size} Tf 0 g`)
}

function indexOf(link: PDFDict): number {
  const address = link.lookupMaybe(key('A'), PDFDict)?.lookupMaybe(key('URI'), PDFString)
  return Number(address?.decodeText().replace(FIELD_ADDRESS, ''))
}

/** A full stop would make one field the child of another. */
function unique(taken: Set<string>, wanted: string): string {
  const stem = wanted.replaceAll('.', '')
  let name = stem
  for (let count = 2; taken.has(name); count++) name = `${stem} (${count})`
  taken.add(name)
  return name
}
