import { unzipSync } from 'fflate/browser'
import mammoth from 'mammoth'
import { LIMITS, MEGABYTE } from '@core/book/limits'
import { UserError } from '@core/common/user-error'
import { countDropped, type Dropped } from '@core/writing/import/dropped'
import { numberItems } from './word/list-numbers'
import { convertPicture } from './word/picture-sizes'
import { countMargins, titleElement } from './word/side-parts'
import { createPartReader } from './word/read-parts'
import { STYLE_MAP } from './word/style-roles'

/** What matters here of mammoth's tree, which has no types. */
interface WordNode {
  type: string
  children?: WordNode[]
  value?: string
  href?: string
}

interface WordDocument extends WordNode {
  notes: { resolve(reference: WordNode): { body: WordNode[] } | null }
}

/** Takes bytes from an allowance, and throws `UserError` once that is used up. */
type Spend = (bytes: number) => void

/**
 * A `.docx` file as HTML, with its pictures in `data:` addresses. What is left out is added to
 * `dropped`. Throws `UserError`.
 */
export async function wordToHtml(bytes: Uint8Array, dropped: Dropped = {}): Promise<string> {
  const [text, pictures] = [allowance(LIMITS.fileMegabytes), allowance(LIMITS.bookMegabytes)]
  try {
    const sizes = statedSizes(bytes)
    const asShown = createPartReader(dropped)
    // A guard against a memory bomb: mammoth would unpack without limit. It also takes an archive
    // that is open already, which it does not document, so package.json pins its version. Each
    // reading is counted, so neither a false name nor a part that is used again gets by.
    const file = {
      exists: (name: string): boolean => sizes.has(name),
      async read(name: string, encoding: 'utf-8' | 'base64'): Promise<string> {
        const spend = encoding === 'base64' ? pictures : text
        spend(sizes.get(name) ?? 0)
        const part = unpack(bytes, name).toString(encoding)
        return encoding === 'base64' ? part : asShown(part)
      },
    }
    const { value, messages } = await mammoth.convertToHtml({ file } as never, {
      styleMap: STYLE_MAP,
      convertImage: convertPicture,
      includeEmbeddedStyleMap: false,
      transformDocument(document: WordDocument): WordDocument {
        countShown(document, allowance(LIMITS.fileMegabytes))
        return document
      },
    })
    // mammoth makes only a warning of a picture that it could not read.
    pictures(0)
    countDropped(dropped, 'picture', messages.filter(({ type }) => type === 'error').length)
    const readParts = (name: RegExp): Promise<string[]> =>
      Promise.all(
        [...sizes.keys()].filter((each) => name.test(each)).map((each) => file.read(each, 'utf-8')),
      )
    countMargins(await readParts(/^word\/(?:header|footer)\d{0,2}\.xml$/), dropped)
    const [properties] = await readParts(/^docProps\/core\.xml$/)
    return titleElement(properties) + numberItems(value)
  } catch (cause) {
    if (cause instanceof UserError) throw cause
    const message = 'It is damaged, locked or not a Word document. Save it again as .docx.'
    throw new UserError(message, { cause })
  }
}

function allowance(megabytes: number): Spend {
  let left = megabytes * MEGABYTE
  return (bytes) => {
    left -= bytes
    if (left >= 0) return
    throw new UserError(
      `It unpacks to more than ${LIMITS.fileMegabytes} MB of text or ${LIMITS.bookMegabytes} MB of pictures. Split it into smaller documents.`,
    )
  }
}

/** The size that the archive states for each part. Nothing is unpacked. */
function statedSizes(archive: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>()
  unzipSync(archive, {
    filter({ name, size, originalSize }) {
      if (sizes.has(name)) throw new Error(`${name} is there twice`)
      sizes.set(name, Math.max(size, originalSize))
      return false
    },
  })
  return sizes
}

/** fflate gives no more than the size that the archive states, even if that is false. */
function unpack(archive: Uint8Array, name: string): Buffer {
  const part = unzipSync(archive, { filter: (entry) => entry.name === name })[name]
  if (!part) throw new Error(`${name} is missing`)
  return Buffer.from(part)
}

/** A footnote or a link's address is stored once, but is written out each time that it is used. */
function countShown(document: WordDocument, spend: Spend): void {
  const EMPTY_NODE_BYTES = 4
  function count(node: WordNode, inNote: boolean): void {
    spend(EMPTY_NODE_BYTES + (node.value?.length ?? 0) + (node.href?.length ?? 0))
    for (const child of node.children ?? []) count(child, inNote)
    if (node.type !== 'noteReference' || inNote) return
    for (const block of document.notes.resolve(node)?.body ?? []) count(block, true)
  }
  count(document, false)
}
