import { groupBy } from '../common/group-by'
import type { BookSource, SourceFile } from '../book/model'
import { cutSpans, type CutSpan } from '../book/secrets/cut-spans'
import type { Position } from '../common/diagnostic'
import { basePath } from '../book/layers'

/** A change to what stands at a place of the compiled book. */
export interface Rewrite extends Position {
  /** Takes the file's text and the place's offset in it. */
  spanAt(text: string, offset: number): CutSpan | undefined
}

/** `source` must have `\n` line ends. Its bases are rewritten too. */
export function rewritePlaces(source: BookSource, rewrites: Rewrite[]): BookSource {
  const byFile = groupBy(rewrites, ({ file }) => file)
  const rewritten = (files: SourceFile[], prefix: string): SourceFile[] =>
    files.map((file) => {
      const here = byFile.get(prefix + file.path)
      if (!here) return file
      const starts = [0, ...Array.from(file.text.matchAll(/\n/g), ({ index }) => index + 1)]
      const spans = here.flatMap(
        ({ line, column, spanAt }) => spanAt(file.text, (starts[line - 1] ?? 0) + column - 1) ?? [],
      )
      return { ...file, text: cutSpans(file.text, spans) }
    })
  const bases = source.bases?.map((base) => ({
    ...base,
    files: rewritten(base.files, basePath(base.id, '')),
  }))
  return { ...source, files: rewritten(source.files, ''), ...(bases && { bases }) }
}
