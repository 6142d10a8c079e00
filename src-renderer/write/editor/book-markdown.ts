import { markdown } from '@codemirror/lang-markdown'
import { Language, LanguageSupport, type LanguageDescription } from '@codemirror/language'
import { Autolink, Strikethrough, Table, TaskList } from '@lezer/markdown'
import { frontMatter } from './front-matter'
import { PiecewiseParser } from './piecewise-parser'

/** A book's Markdown, with its keys for lists and quotes. */
export function bookMarkdown(codeLanguages: LanguageDescription[]): LanguageSupport {
  const { language, support } = markdown({
    codeLanguages,
    extensions: [frontMatter, Table, TaskList, Strikethrough, Autolink],
    completeHTMLTags: false,
  })
  const parser = new PiecewiseParser(language.parser)
  return new LanguageSupport(new Language(language.data, parser, [], language.name), support)
}
