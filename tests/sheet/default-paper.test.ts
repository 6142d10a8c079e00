import { expect, it } from 'vitest'
import { defaultPaper } from '@renderer/print/default-paper'

it.each([
  ['en-US', 'letter'],
  ['fr-CA', 'letter'],
  ['es-MX', 'letter'],
  ['en-GB', 'a4'],
  ['de', 'a4'],
  ['zh-Hant-TW', 'a4'],
])('starts %s on %s paper', (locale, paper) => {
  expect(defaultPaper(locale)).toBe(paper)
})
