import { contentsOf } from '@core/reference/contents'
import { describe, expect, it } from 'vitest'
import { bookOf } from '../book/books'

function outline(pages) {
  const { childrenOf } = contentsOf(bookOf(pages))
  const under = (id) =>
    childrenOf(id)
      .map((item) => item.title + (childrenOf(item.id).length ? `(${under(item.id)})` : ''))
      .join(' ')
  return under(undefined)
}

describe('the contents', () => {
  it('follow folders, to any depth', () => {
    const pages = {
      '1-rules/combat.md': '# Combat\n## Turns',
      '2-beasts/sea/eel.md': '',
      '2-beasts/sea/ray.md': '',
      '2-beasts/wolf.md': '',
      'notes.md': '',
    }
    expect(outline(pages)).toBe('Rules(Combat(Turns)) Beasts(Sea(Eel Ray) Wolf) Notes')
  })

  it('let the page that introduces a folder stand for it', () => {
    const pages = { 'beasts/index.md': '# Bestiary\n## Sizes', 'beasts/eel.md': '', 'notes.md': '' }
    expect(outline(pages)).toBe('Bestiary(Sizes Eel) Notes')
  })

  it('pass over a folder that holds the whole book', () => {
    expect(outline({ 'README.md': '# About', 'docs/a/eel.md': '', 'docs/ray.md': '' })).toBe(
      'About A(Eel) Ray',
    )
  })

  it('keep a stated order that takes a folder apart', () => {
    const pages = {
      'book.md': '---\nchapters: [a/one, two, a/three]\n---\n',
      'a/one.md': '',
      'two.md': '',
      'a/three.md': '',
    }
    expect(outline(pages)).toBe('One Two Three')
  })
})
