import { expect, it } from 'vitest'
import { Typst } from '@main/typeset/typst'

it('tells a layout that settles from one that keeps moving', () => {
  const typst = new Typst()
  const marks = (more) => `#context for _ in range(${more}) [#metadata(none)<mark>]`
  const grows = marks('query(<mark>).len() + 1')
  typst.setFiles(new Map(Object.entries({ 'still.typ': marks(1), 'grows.typ': grows })))
  expect(['still.typ', 'grows.typ'].map((file) => typst.layOut(file).isSettled)).toEqual([
    true,
    false,
  ])
})
