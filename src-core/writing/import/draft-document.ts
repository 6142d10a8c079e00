import { NestingError } from '../../book/markdown/nesting'
import { MARKDOWN_FILE, titleOf } from '../../book/paths'
import { UserError } from '../../common/user-error'
import { draftMarkdown, draftRichText, type MarkdownDraft } from './draft-markdown'
import { draftText } from './draft-text'
import type { Dropped } from './dropped'
import { type ImportDraft, WEB_PAGE, WORD_FILE } from './model'

export interface DraftedDocument {
  draft: ImportDraft
  /** In Base64, by their paths in the book. One with no content is a file beside the document. */
  pictures: Map<string, string | undefined>
}

const EMBEDDED = /^data:image\/(png|jpeg|gif|webp|avif|svg)(?:\+xml)?;base64,/i
const HEADING_MARK = /^#{1,6} \S/gm
const OTHER_MARK = /\*\*\S|\]\(|^\{\{\w|^\|? ?:?-{2,}:? ?\||^```/m

/**
 * Reads a document as plain text, Markdown or HTML. `dropped` counts what was left out in
 * making `text`, and is added to. Throws `UserError`.
 */
export async function draftDocument(
  name: string,
  text: string,
  dropped: Dropped = {},
): Promise<DraftedDocument> {
  const pictures: DraftedDocument['pictures'] = new Map()
  const { title, blocks, isMarkdown, ...drafted } = await draftByKind(
    name,
    text,
    pictures,
    dropped,
  ).catch(inWords)
  for (const address of drafted.pictures) pictures.set(address, pictures.get(address))
  const filled = blocks.filter(({ unchanged }) => unchanged !== '')
  if (filled.length === 0) throw new UserError('It has no text. Choose another file.')
  return {
    draft: {
      title: title || titleOf(name.replace(/\.\w+$/, '')),
      blocks: filled,
      isMarkdown,
      dropped,
    },
    pictures,
  }
}

async function draftByKind(
  name: string,
  text: string,
  pictures: DraftedDocument['pictures'],
  dropped: Dropped,
): Promise<MarkdownDraft> {
  if (WEB_PAGE.test(name) || WORD_FILE.test(name) || /^\s*<(?:!doctype html|html)\b/i.test(text)) {
    const { pageToMarkdown } = await import('./html-to-markdown')
    const { markdown, titles } = pageToMarkdown(text, (src) => placePicture(src, pictures), dropped)
    return draftRichText(markdown, titles)
  }
  const headings = text.match(HEADING_MARK)?.length ?? 0
  const marked = Number(MARKDOWN_FILE.test(name)) + Number(OTHER_MARK.test(text))
  const isMarkdown = marked + Math.min(headings, 1) > 1 || /^\{\{\w[^]*^\}\}/m.test(text)
  return isMarkdown ? draftMarkdown(text) : { ...draftText(text), pictures: [] }
}

function placePicture(src: string, pictures: DraftedDocument['pictures']): string | undefined {
  const [opening, type] = EMBEDDED.exec(src) ?? []
  if (!opening || !type) return /^(?:data|file):/i.test(src) ? undefined : src
  const path = `images/picture-${pictures.size + 1}.${type.toLowerCase()}`
  pictures.set(path, src.slice(opening.length))
  return path
}

function inWords(error: unknown): never {
  if (!(error instanceof NestingError)) throw error
  throw new UserError(`Line ${error.line} nests quotes or lists too deeply. Flatten them.`)
}
