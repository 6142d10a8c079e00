import type { Root } from 'hast'
import { oncePer } from '../../common/once'
import type { Section } from '../../book/model'
import { markDice } from '../../reference/rollable/mark-dice'
import { linkTerms } from '../../reference/links/link-terms'
import type { ResolvedBook } from '../../reference/model'
import { blocksOf } from '../../reference/passages'
import { resolveBook } from '../../reference/resolve-book'
import type { Rules } from '../../rules/model'
import { numberTables } from './embedded-tables'
import type { Embedding, ResolveContext } from './context'
import { resolveNodes } from './resolve-nodes'

/** Each is off unless it is asked for. */
export interface EditionOptions {
  rulesBlocks?: boolean
  /** The first section that is resolved with this reads the whole book. */
  linkTerms?: boolean
  dice?: boolean
}

/** The app's reader leaves nothing out. */
export const READERS_OPTIONS: EditionOptions = { rulesBlocks: true, dice: true }

/** A book as it is read, on a screen or on paper. It hides no secrets: cut those out first. */
export interface Edition {
  book: ResolvedBook
  /**
   * What a section of `book` shows: a block for each of its own, in order, with empty text for one
   * that is left out. It is as `Section.content` describes, except for these:
   *
   * | Element                 | Is                                                                 |
   * | ----------------------- | ------------------------------------------------------------------ |
   * | `span.value`            | an inline value's result; `dataValue` is its code                  |
   * | `div.table-frame`       | around each table                                                  |
   * | `table.odds`            | odds; in a chart, each `span.bar` has a `dataShare` from 0 to 1    |
   * | `ol.ladder`             | items of `span.dots` (`dataRating` out of `dataTop`), then a `div` |
   * | `ul.terms`              | a list whose items all open in bold                                |
   * | `details.rules`         | a rules block, with a `code` for each line in its `div.listing`    |
   * | `div.embed`             | another passage: `p.embed-source` links to it, then its blocks     |
   * | `[dataTableIndex]`      | in an embed, the frame of the book's table with that index         |
   * | `div.footnote`          | a footnote                                                         |
   * | `span.missing-image`    | stands for a picture that cannot be shown                          |
   * | `a.external`            | a link out of the book                                             |
   * | `a[dataAuto]`           | an automatic term link                                             |
   * | `button.dice[dataDice]` | dice to roll                                                       |
   */
  contentOf(section: Section): Root
}

/** More than this would bury the section that embeds it. */
const MOST_EMBEDDED_LINES = 3000

const withDice = oncePer(markDice)
/** Content that was resolved without a look at the book or its rules is the same in every edition. */
const selfContained = new WeakMap<Root, Root>()

export function editionOf(rules: Rules, options: EditionOptions = {}): Edition {
  const book = resolveBook(rules)

  function resolve(section: Section, embedding: Embedding): Root {
    const isEmbedded = embedding.within.length > 0
    const linked = options.linkTerms && !isEmbedded ? linkTerms(book, section) : section.content
    const marked = options.dice ? withDice(linked) : linked
    // An embed's blocks are changed by the section that shows them, so they are never shared.
    const known = isEmbedded ? undefined : selfContained.get(marked)
    if (known) return known
    const context: ResolveContext = {
      rules,
      book,
      section,
      withRules: options.rulesBlocks ?? false,
      embedding,
      embedded: (other) =>
        blocksOf(resolve(other, { ...embedding, within: [...embedding.within, section] })),
    }
    let isContextRead = false
    const get = (_: ResolveContext, key: keyof ResolveContext): unknown => {
      isContextRead = true
      return context[key]
    }
    const children = resolveNodes(blocksOf(marked), new Proxy(context, { get }))
    if (isEmbedded && options.dice) numberTables(children, book, section)
    const resolved: Root = { type: 'root', children }
    if (!isEmbedded && !isContextRead) selfContained.set(marked, resolved)
    return resolved
  }

  return {
    book,
    contentOf: oncePer((section: Section) =>
      resolve(section, { within: [], room: { lines: MOST_EMBEDDED_LINES } }),
    ),
  }
}
