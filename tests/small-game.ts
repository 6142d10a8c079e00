/** A whole game in a few lines, for tests of what surrounds the rules. */
export const SMALL_GAME = {
  'book.md': '---\nid: skiffs\ntitle: Skiffs\ncredits: For tests.\n---\n',
  'crew.md': `# Crew

A sailor has \`Training = 4\` points to spend.

Table: Skills

| Skill  | Use            |
| ------ | -------------- |
| Rowing | Oars, mostly   |
| Knots  | =HYPERLINK(A1) |

\`\`\`rules
budget Skill points = Training
for each of Skills
  rate this up to 3
    pay with Skill points
let Speed = Rowing * 2

example "A strong rower"
  given Rowing = 3
  expect Speed is 6
\`\`\`
`,
}

/** A character of that game. With the default dots she is legal. */
export function sailor({ name = 'Ysolde', rowing = 3, book = 'skiffs' } = {}) {
  return `rulewright: 1
name: ${JSON.stringify(name)}
book:
  id: ${book}
dots:
  Skills.Knots: { Skill points: 1 }
  Skills.Rowing: { Skill points: ${rowing} }
end: true
`
}
