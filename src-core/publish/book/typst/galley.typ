// A chapter in one endless column, which is laid out only to learn how tall its blocks are.
#import "pages.typ": *
#import "blocks.typ": *

// These take the space of a link, without the second layout that finding its target would cost.
#let term-link(name, body) = body
#let page-link(name, body) = with-page-number(body, "000")

#let mark = [#metadata(none)<mark>]
#let wide(body) = block(width: text-width, above: 1.2em, below: settings.least-space, body)

#let galley(body) = book({
  page(width: column-width, height: auto, margin: 0pt, body + parbreak() + mark + block(above: settings.least-space))
  context [#metadata(query(<mark>).map(each => each.location().position().y.pt()))<answer>]
})
