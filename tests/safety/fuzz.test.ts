import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { checkBook } from '@core/checks/check-book'
import { deriveSheet } from '@core/character/derive-sheet'
import { formatCharacter, parseCharacter } from '@core/character/file-format'
import { generateCharacter } from '@core/character/generate/generate'
import { newCharacter } from '@core/engine/new-character'
import { draftDocument } from '@core/writing/import/draft-document'
import { perform } from '@core/actions/perform'
import { randomFace } from '@core/dice/die'
import { UserError } from '@core/common/user-error'
import { rulesOf } from '../game'
import { sourceFrom } from '../import/imports'

const numRuns = Number(process.env.RULEWRIGHT_FUZZ_RUNS ?? 40)
const settings = { seed: 7, numRuns, endOnFailure: true }
const patience = { timeout: 60_000 + numRuns * 1000 }

/** The tables and rules of a page of the manual, which between them use the whole language. */
const gameIn = (page) =>
  readFileSync(new URL(`../../docs/manual/reference/${page}.md`, import.meta.url), 'utf8')
    .match(/^Table: .*\n\n(?:\|.*\n)+|^```rules\n[^]*?^```\n|`[A-Z][\w ]+ = \d+`/gm)
    .join('\n\n')
    .replace(/ +\|/g, ' |')
const GAMES = ['language', 'play-language'].map(gameIn)

const ODD_WORDS = [
  ...'0 -1 1/2 1/0 1e999 .nan 99999999999999999999 0d6 1d0 1001d6 1d99999999999 none yes this'.split(
    ' ',
  ),
  ...'[] [[ ( " "{ {} *a &a !!binary ? : ~ . __proto__ constructor Constructor toString'.split(' '),
  '',
  '\n',
  '\n    ',
  '['.repeat(3000),
]

/** `text` with a few words replaced, by its own or by odd ones, and perhaps a line copied. */
function mangled(text) {
  const parts = text.split(/([\s(),.[\]<>]+)/)
  const words = parts.filter((_, index) => index % 2 === 0)
  const word = fc.oneof(fc.constantFrom(...words), fc.constantFrom(...ODD_WORDS))
  const place = fc.noBias(fc.nat(words.length - 1))
  return fc
    .tuple(
      fc.array(fc.tuple(place, word), { maxLength: 3 }),
      fc.option(fc.tuple(place, place), { freq: 2 }),
    )
    .map(([swaps, copy]) => {
      const lines = swaps
        .reduce((all, [at, put]) => all.with(at * 2, put), parts)
        .join('')
        .split('\n')
      if (copy) lines.splice(copy[0] % lines.length, 0, lines[copy[1] % lines.length])
      return lines.join('\n')
    })
}

function useSheet(rules, character) {
  const { status, steps, sections, values, play } = deriveSheet(rules, character)
  expect(['legal', 'incomplete', 'illegal']).toContain(status)
  return [steps, sections, values, play]
}

function replyTo(question) {
  if (question.kind === 'roll')
    return { faces: question.preview(0).dice.map((die) => randomFace(die, (most) => most)) }
  if (question.kind === 'refusal') return { waiver: 'Allowed' }
  if (question.kind === 'edit') return { edits: [] }
  return { answer: (question.field ?? question).options?.[0]?.answer ?? 1 }
}

function playEverything(rules, character) {
  const seats = ['a', 'b'].map((id) => ({ id, character: { ...character, name: id } }))
  return rules.procedures.map(({ name, kind }) => {
    const attempt = { name, actorId: kind === 'on' ? undefined : 'a', token: 't', replies: [] }
    let progress = perform(rules, seats, attempt)
    while (progress.state === 'asking' && !progress.question.error && attempt.replies.length < 20) {
      attempt.replies.push(replyTo(progress.question))
      progress = perform(rules, seats, attempt)
    }
    if (progress.state === 'done') {
      for (const seat of progress.seats) parseCharacter(formatCharacter(seat.character), 'saved')
    }
    return progress.state
  })
}

/** What `read` gives, or nothing if it refuses in words. */
async function unlessRefused(read) {
  try {
    return await read()
  } catch (error) {
    if (!(error instanceof UserError)) throw error
  }
}

it('the games that are mangled below start out sound, and are played to the end', () => {
  const games = GAMES.map((text) => rulesOf(text))
  expect(games.flatMap((rules) => checkBook(rules, []).diagnostics)).toEqual([])
  expect(new Set(playEverything(games[1], newCharacter(games[1])))).toEqual(new Set(['done']))
})

it.each([0, 1])(
  'mangled game %i is checked, built and played without a crash',
  patience,
  (game) => {
    fc.assert(
      fc.property(mangled(GAMES[game]), (text) => {
        const rules = rulesOf(text)
        for (const { line } of checkBook(rules, []).diagnostics) expect(line).toBeGreaterThan(0)
        const { character } = generateCharacter(rules, 1)
        useSheet(rules, character)
        playEverything(rules, character)
      }),
      settings,
    )
  },
)

it.each([0, 1])('a mangled character of game %i is refused, or works', patience, async (game) => {
  const rules = rulesOf(GAMES[game])
  const saved = formatCharacter({
    ...generateCharacter(rules, 1).character,
    tracks: { Health: 1, Vigor: 2 },
    overrides: { Speed: { value: 3, note: 'Lame' } },
    ledger: [{ budget: 'Experience', points: -4, trait: 'Stances.Bold' }],
  })
  await fc.assert(
    fc.asyncProperty(mangled(saved), async (text) => {
      const character = await unlessRefused(() => parseCharacter(text, 'a'))
      if (!character) return
      useSheet(rules, character)
      playEverything(rules, character)
    }),
    { ...settings, numRuns: numRuns * 4 },
  )
})

it.each([
  [
    'a.txt',
    'BOATS\n\nName\tCrew\nSkiff\t2\nSloop\t8\n\n1. Tides\n0. Nobody\n1. A ferryman\n\nTide: a turn.\nWrack: a gift.\n',
  ],
  [
    'a.md',
    '# Boats\n\n{{note\n**Cost:** 1\n}}\n\n| A | B |\n| - | - |\n| 1 | ![x](a.png) |\n\n\\page\n',
  ],
  [
    'a.html',
    '<h1>Boats</h1><ol start= 3 ><li><a href= #x >A</a></li></ol><table><tr><td colspan= 2 rowspan= 2 ><b>B</b></td></tr></table><dl><dt id= x >C</dt><dd><img src= a.png ></dd></dl>',
  ],
])('a mangled %s is refused, or becomes a book', patience, async (name, sample) => {
  await fc.assert(
    fc.asyncProperty(mangled(sample), async (text) => {
      const drafted = await unlessRefused(() => draftDocument(name, text))
      if (drafted) expect(compileBook(sourceFrom(drafted.draft)).info.id).toBe('mine')
    }),
    settings,
  )
})
