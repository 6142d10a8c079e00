import type { Clause, Manner, Verb } from './ast'

interface Pattern {
  /** Shown when a line does not fit. */
  sample: string
  /** Exactly one of these must be there. */
  needs?: Clause[]
  may?: (Clause | Manner)[]
}

export const PATTERNS: Record<Verb, Pattern> = {
  let: { sample: 'let Speed = Agility + 2', needs: ['='], may: ['when'] },
  list: { sample: 'list Gear', may: ['starting at', 'in play', 'in secret', 'when'] },
  choose: {
    sample: 'choose Class from Classes',
    needs: ['from', 'as'],
    may: ['default', 'in play', 'in secret', 'when'],
  },
  ruling: { sample: 'ruling Gritty as tick default no', needs: ['from', 'as'], may: ['default'] },
  deal: { sample: 'deal Share from [7, 5, 3]', needs: ['from'], may: ['default', 'when'] },
  roll: { sample: 'roll Gold = 3d6', needs: ['='], may: ['hoping', 'saying', 'in secret', 'when'] },
  budget: { sample: 'budget Skill points = 20', may: ['=', 'up to', 'as', 'when'] },
  rate: { sample: 'rate Luck starting at 1 up to 5', may: ['starting at', 'up to', 'when'] },
  track: {
    sample: 'track Stress starting at 0 up to 9',
    may: ['from', 'starting at', 'up to', 'as', 'in secret', 'when'],
  },
  require: {
    sample: 'require Armed: Attack > 0 else "Why"',
    needs: [':'],
    may: ['else', 'in play', 'when'],
  },
  advise: { sample: 'advise Armed: Attack > 0 else "Why"', needs: [':'], may: ['else', 'when'] },
  'for each of': { sample: 'for each of Skills' },
  'pay with': { sample: 'pay with Skill points costing 2', may: ['costing', 'up to', 'when'] },
  sheet: { sample: 'sheet' },
  section: { sample: 'section "Skills" width 1/2', may: ['width'] },
  show: { sample: 'show Skills by Group', may: ['by'] },
  hide: { sample: 'hide Skills.Notes' },
  example: { sample: 'example "A strong hero"' },
  given: { sample: 'given Strength = 4', needs: ['='] },
  'given character': { sample: 'given character "hero"', may: ['as'] },
  add: { sample: 'add Gear("Rope")', may: ['when'] },
  expect: { sample: 'expect Speed is 6' },
  'expect problem': { sample: 'expect problem "Skill points"' },
  renamed: { sample: 'renamed "Old name" to New name' },
  'given dice': { sample: 'given dice [6, 4, 1]' },
  'expect said': { sample: 'expect said "A hit"' },
  quick: { sample: 'quick Bystander' },
  dice: { sample: 'dice Pool', may: ['starting at'] },
  faces: { sample: 'faces 1 to 6' },
  score: { sample: 'score Hits = if face >= 5 then 1 else 0', needs: ['='] },
  compare: { sample: 'compare Hits, Total' },
  action: { sample: 'action Attack', may: ['in secret', 'when'] },
  on: { sample: 'on Morning', may: ['when'] },
  ask: {
    sample: 'ask Skill from Skills',
    needs: ['from', 'as'],
    may: ['up to', 'default', 'saying', 'in common', 'when'],
  },
  if: { sample: 'if Attack > Defence' },
  'otherwise if': { sample: 'otherwise if Attack > 0' },
  otherwise: { sample: 'otherwise' },
  repeat: { sample: 'repeat 3' },
  as: { sample: 'as Target', may: ['when'] },
  raise: { sample: 'raise Health by 2', needs: ['by'], may: ['when'] },
  lower: { sample: 'lower Health by 2', needs: ['by'], may: ['when'] },
  set: { sample: 'set Health to 0', needs: ['to'], may: ['when'] },
  refill: { sample: 'refill Health', may: ['when'] },
  edit: { sample: 'edit Plan', may: ['when'] },
  remove: { sample: 'remove Plan', may: ['when'] },
  say: { sample: 'say "A hit for {Damage}."', may: ['when'] },
  do: { sample: 'do Take harm(2)', may: ['when'] },
  stop: { sample: 'stop', may: ['when'] },
}
