import type { BookSource, SourceFile } from './model'
import { MARKDOWN_FILE } from './paths'

/** The book with these texts in place of its files'. A page that it lacks is added. */
export function withTexts(source: BookSource, texts: readonly SourceFile[]): BookSource {
  if (texts.length === 0) return source
  const left = new Map(texts.map((file) => [file.path, file]))
  const replaced = (file: SourceFile): SourceFile => {
    const edited = left.get(file.path)
    left.delete(file.path)
    return edited ?? file
  }
  const files = source.files.map(replaced)
  const characters = source.characters.map(replaced)
  files.push(...[...left.values()].filter(({ path }) => MARKDOWN_FILE.test(path)))
  return { ...source, files, characters }
}
