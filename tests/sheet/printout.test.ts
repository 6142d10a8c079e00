import { describe, expect, it } from 'vitest'
import { newCharacter } from '@core/engine/new-character'
import { everyField } from '@core/publish/sheet/fields'
import { markOf } from '@core/publish/sheet/mark'
import { blankPrintout, printoutOf } from '@core/publish/sheet/printout'
import { rulesOf } from './small-book'

const markIn = ({ sections }, label) =>
  markOf(everyField(sections).find(({ field }) => field.label === label).field)

describe('a filled sheet', () => {
  it.each([
    ['rate It starting at 3 up to 7', { shape: 'circle', count: 7, filled: 3, caption: '3' }],
    ['rate It starting at 6 up to 4', { shape: 'circle', count: 6, filled: 6, allowed: 4 }],
    ['rate It starting at 1 up to 1', { shape: 'square', count: 1, filled: 1 }],
    ['rate It starting at 3 up to 11', { kind: 'number', text: '3' }],
    ['rate It starting at 900 up to 5', { kind: 'number', text: '900' }],
    ['track It up to 20', { shape: 'square', count: 20, filled: 0, caption: '20' }],
    ['track It starting at 2 up to 6', { shape: 'square', count: 6, caption: '2/6' }],
    ['track It starting at 4 up to 21', { kind: 'counter', caption: '4', limit: '21' }],
    ['rate It up to Kin.Most', { shape: 'circle', count: 8, filled: 0 }],
  ])('draws "%s"', (line, mark) => {
    const rules = rulesOf(line)
    expect(markIn(printoutOf(rules, newCharacter(rules)), 'It')).toMatchObject(mark)
  })
})

describe('a blank sheet', () => {
  it('has room for the highest cap, and fills only the dots that everyone gets', () => {
    const blank = blankPrintout(
      rulesOf(
        'rate Might starting at 1 up to 5\nrate Size up to Kin.Most\ntrack Vigour up to Size + 2',
      ),
    )
    expect(markIn(blank, 'Might')).toMatchObject({ count: 5, filled: 1, caption: '' })
    expect(markIn(blank, 'Size')).toMatchObject({ count: 8, filled: 0, caption: '' })
    expect(markIn(blank, 'Vigour')).toMatchObject({ count: 10, caption: '' })
  })

  it('does not name a list’s line after an option that nobody chose', () => {
    const { sections } = blankPrintout(rulesOf('list Pets\n  choose Beast from Kins'))
    expect(everyField(sections).map(({ fullLabel }) => fullLabel)).toContain('Pets 1, Beast')
  })

  it('prints a value only if it is the same for everyone', () => {
    const blank = blankPrintout(
      rulesOf(
        'rate Size up to 5\nlet Pace = 6\nlet Reach = Size + 1\nlet Bulk = Size * 2 when Size > 0\nshow Pace, Reach, Bulk',
      ),
    )
    expect(['Pace', 'Reach', 'Bulk'].map((label) => markIn(blank, label).text)).toEqual([
      '6',
      '',
      '',
    ])
  })
})
