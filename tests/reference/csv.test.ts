import { expect, it } from 'vitest'
import { formatCsv } from '@core/reference/csv'

it('quotes cells that hold separators, quotes or line ends', () => {
  expect(formatCsv([['a,b', 'say "hi"', 'x\ny', 'p;q', 'plain']])).toBe(
    '"a,b","say ""hi""","x\ny","p;q",plain\n',
  )
})

it.each(['=1+1', '+SUM(A1)', '-2+3', '@cell', ' =1', '＝1'])('keeps %j from running', (cell) => {
  expect(formatCsv([[cell]])).toBe(`'${cell}\n`)
})

it('leaves signed numbers as numbers', () => {
  expect(formatCsv([['-1', '+2', '-0.5', '+10%']])).toBe('-1,+2,-0.5,+10%\n')
})
