import { markdown, pasteURLAsLink } from '@codemirror/lang-markdown'
import { Language, LanguageSupport, type LanguageDescription } from '@codemirror/language'
import { Autolink, Strikethrough, Table, TaskList } from '@lezer/markdown'
import { frontMatter } from './front-matter'
import { PiecewiseParser } from './piecewise-parser'

/** A book's Markdown, without the library's keys or its closing of HTML tags, which double her own. */
export function bookMarkdown(codeLanguages: LanguageDescription[]): LanguageSupport {
  const { language } = markdown({
    codeLanguages,
    extensions: [frontMatter, Table, TaskList, Strikethrough, Autolink],
  })
  const parser = new PiecewiseParser(language.parser)
  return new LanguageSupport(new Language(language.data, parser, [], language.name), pasteURLAsLink)
}
