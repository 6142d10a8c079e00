import { expect, it } from 'vitest'
import { Descriptions } from '@core/character/fields/descriptions'
import { bundledGame } from './bundled-game'

it.each([
  'rules-data/oneiros',
  'rules-data/sidereal-astrology',
  'templates/fate-condensed',
  'templates/cairn',
])('%s has a line that explains each action, button, track, list and question', async (folder) => {
  const { rules } = await bundledGame(folder)
  const members = rules.members.filter(
    ({ kind, namesEntry }) => ['track', 'list', 'choice', 'roll'].includes(kind) && !namesEntry,
  )
  const names = [...rules.procedures, ...members].map(({ name }) => name)
  expect(names.length).toBeGreaterThan(10)
  expect(names.filter((name) => !Descriptions.of(rules).ofName(name))).toEqual([])
})
