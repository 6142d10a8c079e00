import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { formatCharacter, parseCharacter } from '@core/character/file-format'
import { UserError } from '@core/common/user-error'

// Frozen: every later release must open this file whole.
const FORMAT_1 = readFileSync(new URL('../fixtures/format-1.character', import.meta.url), 'utf8')
const parse = (text) => parseCharacter(text, 'hero.character')

describe('a character file', () => {
  it('opens whole, and saves as the same text', () => {
    const character = parse(FORMAT_1)
    expect(character).toMatchObject({
      name: 'Émile: "the Owl"',
      dots: { 'Skills.Climb': { Points: 2 } },
    })
    expect(formatCharacter(character)).toBe(FORMAT_1)
  })

  it('keeps any text as it was typed', () => {
    const texts = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('no', '1.10', '*a', ' x\n\n', 'null', '~'),
    )
    fc.assert(
      fc.property(texts, (text) => {
        const character = {
          ...parse(FORMAT_1),
          name: text,
          notes: text,
          answers: { [`A.${text}`]: text },
        }
        expect(parse(formatCharacter(character))).toEqual(character)
      }),
      { seed: 1 },
    )
  })

  it('reads the same with Windows line ends and a byte-order mark', () => {
    expect(parse(`\ufeff${FORMAT_1.replaceAll('\n', '\r\n')}`)).toEqual(parse(FORMAT_1))
  })

  it.each([
    ['\n', '\r'],
    ['Points: 2', 'Points: "2"'],
    ['answers:\n  Class', 'answers:\n  Motto:\n  Class'],
  ])('reads the same when %j is typed as %j', (clean, typed) => {
    expect(parse(FORMAT_1.replaceAll(clean, typed))).toEqual(parse(FORMAT_1))
  })

  it('is refused in one line wherever it is cut short', () => {
    for (let length = 0; length < FORMAT_1.trimEnd().length; length++) {
      const open = () => parse(FORMAT_1.slice(0, length))
      expect(open).toThrow(UserError)
      expect(open).toThrow(/^hero\.character:\d+: [^\n]+$/)
    }
  })

  it.each([
    ['Points: 2', 'Points: two', /:16: .*Skills\.Climb.*whole number/],
    ['Points: 2', 'Points: -2', /:16: .*Skills\.Climb/],
    ['Points: 2', 'Points: [2', /:16: The character cannot be read/],
    ['answers:', 'anwsers:', /:9: .*anwsers/],
    ['  Class: Thief', '  Class: Thief\n  class: Guard', /:11: .*twice/],
    ['Class: Thief', 'Class: *star', /:10: .*quotes/],
    ['rulewright: 1', '```yaml\nrulewright: 1', /:1: .*Markdown fence/],
    ['rulewright: 1', 'rulewright:\u00a01', /:1: .*no-break space/],
    ['rulewright: 1', 'rulewright: 2', /format 2\. Update Rulewright/],
    ['rulewright: 1', 'shopping: 1', /not a character file/],
  ])('names the line and the cause when "%s" becomes "%s"', (good, bad, message) => {
    expect(() => parse(FORMAT_1.replace(good, bad))).toThrow(message)
  })
})
