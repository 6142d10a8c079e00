import { describe, expect, it } from 'vitest'
import { bookOf, lines } from '../book/books'
import { linkFaults, siteOf } from './pages'

const combat = lines(
  '# Combat',
  '## Grappling',
  'Seize them.',
  '### Example',
  'Ann grabs Bo.',
  '## Conditions',
  '- **Dazed**: You lose a turn.',
  '- **Prone**: You are on the ground.',
  '- **Winded**: You cannot run.',
)
const rules = `# Basics\n\nRoll high.\n\n${combat}`
const filler = 'Words and more words. '.repeat(3000)

/** The words at an address, by way of any page or link that leads on from it. */
function textAt(site, address) {
  const [page, anchor] = address.split('#')
  const html = site.get(page)
  const onward = /rel="canonical" href="([^"]*)"/.exec(html)?.[1]
  if (onward) return textAt(site, `${onward}#${anchor}`)
  const [, rest] = html.split(` id="${anchor}"`)
  const moved = /^ href="([^"]*)"/.exec(rest)?.[1]
  return moved ? textAt(site, moved) : `<${rest}`.replace(/<[^>]*>|\n/g, '')
}

describe('a site’s addresses', () => {
  const published = {
    'rules.html#basics': /^BasicsRoll high/,
    'combat.html#grappling': /^Grappling.*Seize them/,
    'combat.html#grappling--example': /^ExampleAnn grabs Bo/,
    'combat.html#conditions.prone': /^Prone: You are/,
  }

  it('are made from names', () => {
    const site = siteOf(bookOf(rules))
    expect(site.get('terms.html')).toContain('href="combat.html#conditions.prone"')
    expect(site.get('a-to-z.html')).toContain('href="combat.html#grappling--example"')
    expect(site.get('a-to-z.html')).toContain('id="letter-G"')
  })

  it.each([
    ['new lines', rules.replace('- **Dazed', 'Prone. See below.\n\n- **Blind**: Dark.\n- **Dazed')],
    ['a new definition', rules.replace('You are on the ground', 'You are down')],
    ['a namesake below', `${rules}\n### Example\nBo falls.\n## Example\nMore.`],
    ['a namesake above', rules.replace('## Grappling', '## Dodging\n### Example\nNo.\n$&')],
    ['a chapter of the same name', `${rules}\n# Combat\nAgain.\n## Grappling\nAgain.`],
    ['a second file', { 'rules.md': rules, 'a.md': '# Magic\n\n# Lore' }],
    ['a later file with the same headings', { 'rules.md': rules, 'sea.md': '# Sea\n\n# Combat' }],
    ['reordered chapters', `${combat}\n# Basics\n\nRoll high.`],
  ])('survive %s', (_, edited) => {
    const site = siteOf(bookOf(edited))
    for (const [address, text] of Object.entries(published)) {
      expect(textAt(site, address)).toMatch(text)
    }
    expect(linkFaults(site)).toEqual([])
  })

  it.each([
    ['grows past a page', rules.replace('Seize them.', `Seize them. ${filler}`)],
    ['loses its name to a new file', { 'rules.md': rules, 'combat.md': '# At sea' }],
  ])('lead on when a chapter %s', (_, edited) => {
    const site = siteOf(bookOf(edited))
    expect(site.get('combat.html')).not.toContain('Ann grabs Bo')
    expect(textAt(site, 'combat.html#grappling--example')).toMatch(/^ExampleAnn grabs Bo/)
    expect(linkFaults(site)).toEqual([])
  })

  it('give no chapter’s name to a section that is cut out of another', () => {
    const site = siteOf(bookOf(`# Arms\n\n${filler}\n\n## Combat\n\nOther.\n\n${combat}`))
    expect(textAt(site, 'combat.html#grappling')).toMatch(/^GrapplingSeize/)
    expect(site.get('combat.html')).toMatch(/also in: <a href="combat_\w+.html#combat">Arms/)
  })

  it('include those that release 0.1 gave', () => {
    const alone = siteOf(bookOf(rules))
    expect(textAt(alone, 'basics.html#basics')).toMatch(/^BasicsRoll high/)
    expect(textAt(alone, 'combat.html#example')).toMatch(/^ExampleAnn/)
    const withOthers = siteOf(bookOf({ 'rules.md': rules, 'Cold Iron.md': '# Iron' }))
    expect(textAt(withOthers, 'rules-combat.html#grappling')).toMatch(/^GrapplingSeize/)
    expect(withOthers.get('cold-iron.html')).toContain('<article')
  })
})
