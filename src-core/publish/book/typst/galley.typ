// A chapter in one endless column, which is laid out only to learn how tall its pieces are.
#import "pages.typ": *
#import "blocks.typ": *

// These take the room of a link, without the second layout that finding its place would cost.
#let term(name, body) = body
#let refer(name, body) = reference(body, "000")

#let mark = [#metadata(none)<mark>]
#let wide(body) = block(width: text-width, above: 1.2em, below: 7pt, body)

#let galley(body) = book({
  page(width: column-width, height: auto, margin: 0pt, body + parbreak() + mark + block(above: 7pt))
  context [#metadata(query(<mark>).map(each => each.location().position().y.pt()))<answer>]
})
