import { describe, expect, it } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { formatTable, parseTable } from '@core/writing/edits/pipe-table'
import { rangeAsTable, readRange } from '@core/writing/import/spreadsheet-range'
import * as edits from '@core/writing/edits/table-edits'

function pasted(copied) {
  const text = `# Gear\n\n${rangeAsTable(readRange(copied))}\n`
  const source = { name: 'b', files: [{ path: 'a.md', text }], characters: [], diagnostics: [] }
  const [{ name, columns, rows }] = compileBook(source).tables
  return [name, columns, ...rows.map((row) => row.map((cell) => cell.text))]
}

describe('a pasted range', () => {
  it('becomes a table that the book reads back', () => {
    expect(pasted('Name\tCost\r\nAxe \t3\r\n')).toEqual(['Gear', ['Name', 'Cost'], ['Axe', '3']])
  })

  it('takes a title row as its name, and drops empty rows and columns', () => {
    const copied = '\tWeapons\t\t\n\t\t\t\n\tName\t\tCost\n\n\tAxe\t\t3\n\t\t\t\n\tNet\t\t\n'
    expect(pasted(copied)).toEqual(['Weapons', ['Name', 'Cost'], ['Axe', '3'], ['Net', '']])
    expect(pasted('Weapons\nName\tCost\nAxe\t3')[0]).toBe('Weapons')
  })

  it('keeps a header whose corner is empty', () => {
    expect(readRange('\tCost\nAxe\t3')).toHaveLength(2)
    expect(rangeAsTable(readRange('\tCost\nAxe\t3'))).not.toContain('Table:')
  })

  it('leaves behind a fence that marks it as data', () => {
    expect(pasted('```tsv\nName\tCost\nAxe\t3\n```\n')).toEqual([
      'Gear',
      ['Name', 'Cost'],
      ['Axe', '3'],
    ])
  })

  it('reads quoted cells, and leaves other quotes and marks as text', () => {
    const [, , first, second] = pasted(
      'Name\tNote\n"Axe"\t"6"" long\nand\tkeen"\n"Big" net\ta|b *c* <i>',
    )
    expect(first[0]).toBe('Axe')
    expect(first[1]).toMatch(/^6" long\sand keen$/)
    expect(second).toEqual(['"Big" net', 'a|b *c* <i>'])
  })

  it.each(['\tIndented.\n\tProse.', 'No tabs', 'One\ttab\nin\nsome\nlong\nprose'])(
    'is not seen in %j',
    (text) => {
      expect(readRange(text)).toBeUndefined()
    },
  )
})

describe('a table', () => {
  const table = parseTable(['Name | Cost', '---|--:', '| a\\|b | 10 | extra', '| 剣 |'])

  it('is aligned by width on screen, and loses no cell', () => {
    expect(formatTable(table)).toEqual([
      '| Name | Cost |       |',
      '| ---- | ---: | ----- |',
      '| a\\|b |   10 | extra |',
      '| 剣   |      |       |',
    ])
  })

  it('moves a column with its alignment', () => {
    const moved = edits.moveColumn(-1)({ table, row: 1, column: 1 })
    expect(moved).toMatchObject({ column: 0, table: { align: ['r', '', ''] } })
    expect(moved.table.rows[1]).toEqual(['10', 'a\\|b', 'extra'])
  })

  it('keeps its header on top', () => {
    expect(edits.moveRow(-1)({ table, row: 1, column: 0 })).toBeUndefined()
    expect(edits.deleteRow({ table, row: 0, column: 0 })).toBeUndefined()
    expect(edits.addRow(0)({ table, row: 0, column: 0 })).toBeUndefined()
  })

  it('grows to hold a range pasted into it', () => {
    const filled = edits.fillCells([
      ['1', '2'],
      ['3', '4'],
    ])({ table, row: 2, column: 2 })
    expect(filled.table.rows.slice(2)).toEqual([
      ['剣', '', '1', '2'],
      ['', '', '3', '4'],
    ])
  })
})
