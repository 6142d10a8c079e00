export interface RulesPattern {
  title: string
  description: string
  /** Markdown that works as it stands. `${…}` marks a word to change, and equal marks change together. */
  text: string
}

const block = (...lines: string[]): string => ['```rules', ...lines, '```', ''].join('\n')

const table = (name: string, ...rows: string[]): string => {
  const [heading = '', ...body] = rows.map((row) => `| ${row} |`)
  return [`Table: ${name}`, '', heading, heading.replace(/[^|]+/g, ' --- '), ...body, '', ''].join(
    '\n',
  )
}

/** One ready-made passage for each construct. Their names differ, so any of them fit in one book. */
export const PATTERNS: RulesPattern[] = [
  {
    title: 'Point buy',
    description: 'A budget of points to share among the rows of a table',
    text:
      'Share `${Talent points} = ${8}` points among your ${Talents}.\n\n' +
      table(
        '${Talents}',
        'Talent | Means',
        '${Fighting} | Holding your own in a brawl',
        '${Talking} | Winning people over',
        '${Knowing} | Having read about it',
      ) +
      block(
        'budget ${Talent points}',
        'for each of ${Talents}',
        '  rate this starting at ${0} up to ${4}',
        '    pay with ${Talent points}',
      ),
  },
  {
    title: 'Priority order',
    description: 'Groups that each get a different share of points',
    text:
      table('${Spheres}', 'Sphere', '${Flesh}', '${Spirit}') +
      table(
        '${Gifts}',
        'Gift | Sphere',
        '${Brawn} | ${Flesh}',
        '${Grace} | ${Flesh}',
        '${Nerve} | ${Spirit}',
        '${Insight} | ${Spirit}',
      ) +
      block(
        'for each of ${Spheres}',
        '  deal Share from [${5}, ${3}]',
        '  budget Points = Share',
        'for each of ${Gifts}',
        '  rate this starting at 1 up to 6',
        '    pay with Sphere.Points',
      ),
  },
  {
    title: 'Choice',
    description: 'One row of a table, whose columns the rules can then read',
    text:
      table(
        '${Origins}',
        'Origin | Coins | Means',
        '${Town} | 30 | Raised among crowds',
        '${Wilds} | 5 | Raised under the sky',
      ) + block('choose ${Homeland} from ${Origins}'),
  },
  {
    title: 'Derived value',
    description: 'A number that is worked out, and printed on the sheet',
    text: block('let ${Pace} = ${3 + 2}', 'show ${Pace}'),
  },
  {
    title: 'Track',
    description: 'Boxes that are crossed off in play',
    text: block('track ${Stamina left} up to ${10}'),
  },
  {
    title: 'List',
    description: 'Entries that the player names, paid for from a budget',
    text: block(
      'budget ${Trick slots} up to ${3}',
      'list ${Tricks}',
      '  choose Effect as text default ""',
      '  pay with ${Trick slots}',
    ),
  },
  {
    title: 'Ladder',
    description: 'A trait whose every rating gives something',
    text:
      table(
        '${Renown}',
        'Rating | Admirers | Means',
        '0 | 0 | Nobody knows you',
        '1 | 10 | A local name',
        '2 | 500 | Sung about',
      ) +
      block(
        'rate ${Renown} up to 2',
        '  pay with nothing',
        'let ${Following} = ${Renown}.Admirers',
        'show ${Following}',
      ),
  },
  {
    title: 'Check',
    description: 'A limit that makes a character illegal, unless the GM waives it',
    text: block(
      'choose ${Years} as number default 20',
      'require ${Grown}: ${Years} >= ${16} else "${A hero must be at least 16.}"',
    ),
  },
  {
    title: 'Ruling',
    description: 'A switch that each group settles for itself',
    text:
      '> [!ruling] ${Harsh wounds}\n> ${Say what it changes, and why.}\n\n' +
      block('ruling ${Harsh wounds} as tick default no'),
  },
  {
    title: 'Rolled value',
    description: 'Dice that are rolled once, at creation',
    text: block('roll ${Savings} = ${3d6}'),
  },
  {
    title: 'Experience',
    description: 'A trait that is raised in play with awarded points',
    text: block(
      'budget ${Lessons} as ledger',
      'rate ${Mastery} starting at 1',
      '  pay with ${Lessons} costing ${2} * dot up to ${5}',
    ),
  },
  {
    title: 'Dice and an action',
    description: 'A pool of dice, its odds, and a roll for the play table',
    text:
      block(
        'dice ${Test}',
        '  faces 1 to ${6}',
        '  score Hits = if face >= ${5} then 1 else 0',
        '',
        'action ${Try something}',
        '  ask Dice as number default 3',
        '  roll Result = ${Test}(Dice) hoping Result >= 1',
        '  if Result >= 1',
        '    say "It works."',
        '  otherwise',
        '    say "It fails."',
      ) + '\n`= odds(${Test}(1 to 6), 1 to 3)`\n',
  },
  {
    title: 'Party button',
    description: 'Something that happens to everyone at once',
    text: block('track ${Second winds} up to 2', 'on ${New day}', '  refill ${Second winds}'),
  },
  {
    title: 'Quick character',
    description: 'A kind of bystander that the GM makes in a moment',
    text: block('choose ${Mood} as text default ""', 'quick ${Passer-by}', '  show ${Mood}'),
  },
  {
    title: 'Example',
    description: 'A worked example that runs as a test',
    text: block('example "${What this shows}"', '  expect ${1 + 1 is 2}'),
  },
  {
    title: 'Sheet layout',
    description: 'The sections of the printed sheet',
    text: block(
      'choose ${Motto} as text default ""',
      'sheet',
      '  section "${Who you are}" width 1/2',
      '    show ${Motto}',
    ),
  },
]
