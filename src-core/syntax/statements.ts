export type Clause =
  | '='
  | ':'
  | 'else'
  | 'from'
  | 'as'
  | 'default'
  | 'starting at'
  | 'up to'
  | 'costing'
  | 'when'
  | 'width'
  | 'by'
  | 'to'
  | 'hoping'
  | 'saying'

export type Manner = 'in play' | 'in secret' | 'in common'

/** Where a line stands: at the margin, under `for each of` or `list`, or in a block of that name. */
export type Block =
  'margin' | 'rows' | 'rate' | 'sheet' | 'section' | 'example' | 'quick' | 'dice' | 'action'

/** What the parser, the checker, house rules and the editor all know about one statement. */
export interface StatementDefinition {
  /** Offered in the editor, and shown when a line does not fit. */
  sample: string
  /** A misplaced line is told to go to the first of these. */
  under: readonly Block[]
  /** Exactly one of these must be there. */
  needs?: readonly Clause[]
  may?: readonly (Clause | Manner)[]
  /** Set when a new name follows the verb. House rules replace any value or check of that name. */
  declares?: 'value' | 'check' | 'name'
  /** True when indented lines are expected to follow. */
  opens?: boolean
  /** True when it limits no character, so that one can be legal though the line is unreadable. */
  setsNoLimit?: boolean
}

const VALUE = { under: ['margin', 'rows'], declares: 'value' } as const
const CHECK = { under: ['margin', 'rows'], declares: 'check', needs: [':'] } as const
const MARGIN = { under: ['margin'], setsNoLimit: true } as const
const NAMED_BLOCK = { ...MARGIN, declares: 'name', opens: true } as const
const STEP = { under: ['action'], may: ['when'] } as const
const BRANCH = { under: ['action'], opens: true } as const

const DEFINITIONS = {
  let: {
    ...VALUE,
    sample: 'let Speed = Agility + 2',
    under: ['margin', 'rows', 'action', 'dice'],
    needs: ['='],
    may: ['when'],
    setsNoLimit: true,
  },
  list: { ...VALUE, sample: 'list Gear', may: ['starting at', 'in play', 'in secret', 'when'] },
  choose: {
    ...VALUE,
    sample: 'choose Class from Classes',
    needs: ['from', 'as'],
    may: ['default', 'in play', 'in secret', 'when'],
  },
  ruling: {
    ...VALUE,
    sample: 'ruling Gritty as tick default no',
    needs: ['from', 'as'],
    may: ['default'],
  },
  deal: {
    ...VALUE,
    sample: 'deal Share from [7, 5, 3]',
    needs: ['from'],
    may: ['default', 'when'],
  },
  roll: {
    ...VALUE,
    sample: 'roll Gold = 3d6',
    under: ['margin', 'rows', 'action'],
    needs: ['='],
    may: ['hoping', 'saying', 'in secret', 'when'],
  },
  budget: { ...VALUE, sample: 'budget Skill points = 20', may: ['=', 'up to', 'as', 'when'] },
  rate: {
    ...VALUE,
    sample: 'rate Luck starting at 1 up to 5',
    may: ['starting at', 'up to', 'when'],
    opens: true,
  },
  track: {
    ...VALUE,
    sample: 'track Stress starting at 0 up to 9',
    may: ['from', 'starting at', 'up to', 'as', 'in secret', 'when'],
    setsNoLimit: true,
  },
  require: {
    ...CHECK,
    sample: 'require Armed: Attack > 0 else "Why"',
    under: ['margin', 'rows', 'action'],
    may: ['else', 'in play', 'when'],
  },
  advise: {
    ...CHECK,
    sample: 'advise Armed: Attack > 0 else "Why"',
    may: ['else', 'when'],
    setsNoLimit: true,
  },
  'for each of': { sample: 'for each of Skills', under: ['margin', 'rows', 'action'], opens: true },
  'pay with': {
    sample: 'pay with Skill points costing 2',
    under: ['rate'],
    may: ['costing', 'up to', 'when'],
  },
  sheet: { ...MARGIN, sample: 'sheet', opens: true },
  section: {
    sample: 'section "Skills" width 1/2',
    under: ['sheet'],
    may: ['width'],
    opens: true,
    setsNoLimit: true,
  },
  show: {
    sample: 'show Skills by Group',
    under: ['margin', 'rows', 'sheet', 'section', 'quick'],
    may: ['by'],
    setsNoLimit: true,
  },
  hide: { sample: 'hide Skills.Notes', under: ['sheet', 'section'] },
  example: { ...MARGIN, sample: 'example "A strong hero"', opens: true },
  given: { sample: 'given Strength = 4', under: ['example', 'quick'], needs: ['='] },
  'given character': { sample: 'given character "hero"', under: ['example'], may: ['as'] },
  add: { ...STEP, sample: 'add Gear("Rope")', under: ['action', 'example'] },
  expect: { sample: 'expect Speed is 6', under: ['example'] },
  'expect problem': { sample: 'expect problem "Skill points"', under: ['example'] },
  renamed: { ...MARGIN, sample: 'renamed "Old name" to New name' },
  'given dice': { sample: 'given dice [6, 4, 1]', under: ['example'] },
  'expect said': { sample: 'expect said "A hit"', under: ['example'] },
  quick: { ...NAMED_BLOCK, sample: 'quick Bystander' },
  dice: { ...NAMED_BLOCK, sample: 'dice Pool', may: ['starting at'] },
  faces: { sample: 'faces 1 to 6', under: ['dice'] },
  score: {
    sample: 'score Hits = if face >= 5 then 1 else 0',
    under: ['dice'],
    needs: ['='],
    declares: 'name',
  },
  compare: { sample: 'compare Hits, Total', under: ['dice'] },
  action: { ...NAMED_BLOCK, sample: 'action Attack', may: ['in secret', 'when'] },
  on: { ...NAMED_BLOCK, sample: 'on Morning', may: ['when'] },
  ask: {
    sample: 'ask Skill from Skills',
    under: ['action', 'dice'],
    needs: ['from', 'as'],
    may: ['up to', 'default', 'saying', 'in common', 'when'],
    declares: 'name',
  },
  if: { ...BRANCH, sample: 'if Attack > Defence' },
  'otherwise if': { ...BRANCH, sample: 'otherwise if Attack > 0' },
  otherwise: { ...BRANCH, sample: 'otherwise' },
  repeat: { ...BRANCH, sample: 'repeat 3' },
  as: { ...STEP, sample: 'as Target', under: ['action', 'example'], opens: true },
  raise: { ...STEP, sample: 'raise Health by 2', needs: ['by'] },
  lower: { ...STEP, sample: 'lower Health by 2', needs: ['by'] },
  set: { ...STEP, sample: 'set Health to 0', needs: ['to'] },
  refill: { ...STEP, sample: 'refill Health' },
  edit: { ...STEP, sample: 'edit Plan' },
  remove: { ...STEP, sample: 'remove Plan' },
  say: { ...STEP, sample: 'say "A hit for {Damage}."' },
  do: { ...STEP, sample: 'do Take harm(2)', under: ['action', 'example'] },
  stop: { ...STEP, sample: 'stop' },
} as const satisfies Record<string, StatementDefinition>

export type Verb = keyof typeof DEFINITIONS

/** The verbs of one block. Its checker switches on these, so a new one does not compile unhandled. */
export type VerbUnder<Where extends Block> = {
  [Each in Verb]: Where extends (typeof DEFINITIONS)[Each]['under'][number] ? Each : never
}[Verb]

export const STATEMENTS: Record<Verb, StatementDefinition> = DEFINITIONS
export const VERBS = Object.keys(STATEMENTS) as Verb[]

// In reverse order, so that `given dice` is tried before `given`.
const LEADING_VERB = new RegExp(`^\\s*(${VERBS.toSorted().reverse().join('|')})\\b`)

export function standsUnder<Where extends Block>(
  verb: Verb,
  block: Where,
): verb is VerbUnder<Where> {
  return STATEMENTS[verb].under.includes(block)
}

/** The statement that a line starts as, however unfinished or broken the rest of it is. */
export function definitionOfLine(line: string): StatementDefinition | undefined {
  const verb = LEADING_VERB.exec(line)?.[1] as Verb | undefined
  return verb && STATEMENTS[verb]
}
