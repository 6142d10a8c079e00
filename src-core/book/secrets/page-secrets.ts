import { diagnostic, type Diagnostic } from '../../common/diagnostic'
import type { Page } from '../front-matter'
import { countLineEnds } from '../plain-lines'
import { findComments } from './comments'
import { cutSpans, type FoundSecrets } from './cut-spans'
import { findGmBlocks } from './gm-blocks'
import { findGmMarks } from './gm-marks'
import { linesIn } from './line-reader'
import { withoutSecretNotes } from './secret-notes'
import { findWordedMarks } from './worded-marks'
import { findStatBlockSecrets } from './stat-block-secrets'

export interface PageSecrets {
  /** The page's body without them. Its lines keep their numbers. */
  open: string
  comments: number
  gmPassages: number
  /** Markers that are unclosed or ambiguous. While there are any, `open` is not safe to send. */
  doubts: Diagnostic[]
}

/** Takes out of a page's body all that players must not get. */
export function separateSecrets(
  { path, body, offset }: Page,
  keepsRulesComments: boolean,
): PageSecrets {
  const doubts: Diagnostic[] = []
  let open = body
  const cut = (find: (text: string) => FoundSecrets): number => {
    const { spans, doubts: found } = find(open)
    let [line, counted] = [offset + 1, 0]
    for (const { offset: at, code, message } of found) {
      line += countLineEnds(open.slice(counted, at))
      counted = at
      const column = at - open.lastIndexOf('\n', at - 1)
      // A marker that one step could not read would puzzle the next too.
      if (doubts.at(-1)?.line !== line) {
        doubts.push(diagnostic('warning', code, message, { file: path, line, column }))
      }
    }
    const count = spans.filter(({ from, to }) => /[\p{L}\p{N}]/u.test(open.slice(from, to))).length
    open = cutSpans(open, spans)
    return count
  }
  const comments = cut(findComments)
  const gmPassages =
    cut(findStatBlockSecrets) + cut(findGmBlocks) + (doubts.length > 0 ? 0 : cut(findGmMarks))
  if (doubts.length === 0) cut(findWordedMarks)
  // These are no passages of the book, so they are not counted.
  if (!keepsRulesComments) cut(findRulesComments)
  return { open: withoutSecretNotes(open, body), comments, gmPassages, doubts }
}

function findRulesComments(text: string): FoundSecrets {
  const lines = text.includes('//') && /(?:```|~~~) *rules/i.test(text) ? linesIn(text) : []
  const spans = lines.flatMap(({ from, to, fence, isCode }) => {
    if (!isCode || !/^rules\b/i.test(fence?.info ?? '')) return []
    const [code] = /^(?:[^"/]|"[^"]*"|\/(?!\/))*(?=\/\/)/.exec(text.slice(from, to)) ?? []
    // With a line cut from it, a block would misnumber the lines below.
    return code === undefined ? [] : { from: from + code.length, to, replacement: '' }
  })
  return { spans, doubts: [] }
}
