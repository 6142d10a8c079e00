import { defaultSchema, type Schema } from 'hast-util-sanitize'

const UNWANTED_TAGS = new Set(['picture', 'source'])
const EXTRA_TAGS = 'abbr aside caption cite figcaption figure mark small u'.split(' ')

/** GitHub's tags, with only the attributes that a rulebook needs. */
export const SAFE_HTML: Schema = {
  ...defaultSchema,
  tagNames: [
    ...(defaultSchema.tagNames ?? []).filter((tag) => !UNWANTED_TAGS.has(tag)),
    ...EXTRA_TAGS,
  ],
  strip: ['script', 'style', 'iframe', 'template', 'title', 'noembed', 'noframes'],
  attributes: {
    '*': ['id', 'title', 'lang', 'dir', 'dataWide', 'dataCover'],
    a: ['href', 'name', 'dataWiki', 'dataEmbed', 'dataUnframed', 'dataInclude'],
    blockquote: ['dataBox'],
    code: [['className', /^language-./]],
    details: ['open'],
    div: ['dataFootnote'],
    img: [
      'src',
      'alt',
      'width',
      'height',
      'dataWiki',
      'dataPercent',
      'dataFloat',
      'dataPlaced',
      'dataIcon',
    ],
    input: [['type', 'checkbox'], ['disabled', true], 'checked'],
    li: ['value', ['className', 'task-list-item']],
    ol: ['start'],
    p: ['dataSubtitle'],
    small: ['dataIcon'],
    span: ['dataInlineNote'],
    sup: ['dataFootnoteRef'],
    table: ['dataPipe'],
    td: ['align', 'colSpan', 'rowSpan'],
    th: ['align', 'colSpan', 'rowSpan'],
  },
  // Markdown without raw HTML skips this schema, so every id, name and address is vetted later.
  clobber: [],
  protocols: {},
}
