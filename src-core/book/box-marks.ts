// How other tools open a box. The parser and the search for secrets both read these, because they
// must agree on what a box holds.

/** The info of a fence that holds Markdown: Obsidian's `ad-note`, mdBook's `admonish`, MyST's `{note}`. */
export const MARKDOWN_FENCE =
  /^(?:ad-|admonish\b|\{(?:admonition|attention|caution|danger|error|hint|important|note|seealso|sidebar|tip|warning)\})/i

/** MkDocs' `!!! kind "Title"`, `??? kind` and `=== "Tab"`, whose lines are indented. `box` follows the mark. */
export const INDENTED_BOX =
  /(?:(?:!!!|\?\?\?\+?) *(?=\p{L})|===[!+]{0,2} +(?="))(?=(?<box>(?:\p{L}[\p{L}\p{N}_-]*(?: [\p{L}\p{N}_-]+){0,3} *)?(?:(?<= )["'“].*)?) *$)/u

/** A setting at the top of an `ad-` fence. */
export const FENCE_SETTING = /^(title|collapse|icon|color|metadata):[ \t]*(.*)/i

/** The colon that opens a definition under its term, whose further lines are indented to match. */
export const DEFINITION_MARK = /:(?= {1,3}\S)/
