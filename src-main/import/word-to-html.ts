import JSZip from 'jszip'
import mammoth from 'mammoth'
import { LIMITS, MEGABYTE } from '@core/book/limits'
import { UserError } from '@core/common/user-error'
import { numberItems } from './word/list-numbers'
import { createPartReader } from './word/read-parts'

const STYLES = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Quote'] => blockquote > p:fresh",
]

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

/** A `.docx` file as HTML, with its pictures in `data:` addresses. Throws `UserError`. */
export async function wordToHtml(bytes: Uint8Array): Promise<string> {
  const [text, pictures] = [allowance(LIMITS.fileMegabytes), allowance(LIMITS.bookMegabytes)]
  try {
    const archive = await JSZip.loadAsync(bytes)
    const asShown = createPartReader()
    // mammoth takes an archive that is open already, though its types do not say so. Each reading
    // is counted, so neither a false size, a false name nor a part that is used again gets by.
    const file = {
      exists: (name: string): boolean => archive.file(name) !== null,
      async read(name: string, encoding: 'utf-8' | 'base64'): Promise<string> {
        const part = await unpack(archive, name, encoding === 'base64' ? pictures : text)
        return encoding === 'base64' ? part.toString(encoding) : asShown(part.toString(encoding))
      },
    }
    const { value } = await mammoth.convertToHtml({ file } as never, {
      styleMap: STYLES,
      includeEmbeddedStyleMap: false,
      transformDocument(document: WordDocument): WordDocument {
        countShown(document, allowance(LIMITS.fileMegabytes))
        return document
      },
    })
    // mammoth makes only a warning of a picture that it could not read.
    pictures(0)
    return numberItems(value)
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

/** A little at a time, so that it stops as soon as too much has come out. */
function unpack(archive: JSZip, name: string, spend: Spend): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    spend(0)
    const stream = archive.file(name)?.nodeStream()
    if (!stream) throw new Error(`${name} is missing`)
    const chunks: Buffer[] = []
    stream.on('error', reject).on('end', () => resolve(Buffer.concat(chunks)))
    stream.on('data', (chunk: Buffer) => {
      try {
        spend(chunk.length)
        chunks.push(chunk)
      } catch (error) {
        stream.pause()
        reject(error as UserError)
      }
    })
  })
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
