import { lines } from '../book/books'

const spell = (name, subtitle, casting, range) =>
  lines(
    `## ${name}`,
    `*${subtitle}*`,
    '',
    `**Casting:** ${casting}`,
    `**Range:** ${range}`,
    '',
    `${name} happens.`,
    '',
  )
const beast = (name, points, threat) =>
  lines(
    `### ${name}`,
    `**Hit Points** ${points} (2d6)\n`,
    '|Grip|Wit|Luck|\n|-|-|-|\n|3 (+1)|1|2|\n',
    threat ? `**Threat** ${threat}\n` : '',
    '#### Actions',
    `***Bite.*** The ${name} bites.\n`,
  )

export const SPELLS_AND_BEASTS = {
  '1 spells.md': [
    '# Spells\n',
    spell('Spark', 'Flame trick', '1 action', '10 feet'),
    spell('Chill', 'Frost trick', '1 action', '10 feet'),
    spell('Ember', '1st-level flame', '1 action', '60 feet'),
    spell('Sleet', '1st-level frost', '1 hour', '60 feet'),
    spell('Blaze', '3rd-level flame', '1 action', '1 mile'),
    spell('Rime', '3rd-level frost', '1 hour', '1 mile'),
  ].join('\n'),
  '2 lists.md': lines(
    '# Witch spells',
    '## Tricks\n- Spark',
    '## Higher\n- Ember\n- Sleet\n- Blaze',
    '# Sailor spells',
    '## Tricks\n- Chill',
    '## Higher\n- Sleet\n- Rime',
  ),
  '3 beasts.md': [
    '# Beasts\n## Shallow\n',
    beast('Eel', 12, '5 (1,800 XP)'),
    beast('Gull', 2, '1/4 (50 XP)'),
    '## Deep\n',
    beast('Orca', 90, '5 (1,800 XP)'),
    beast('Kraken', 400, '23 (50,000 XP)'),
    beast('Mote', 1),
  ].join('\n'),
}
