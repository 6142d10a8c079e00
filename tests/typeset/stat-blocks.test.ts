import { expect, it } from 'vitest'
import { typesetBook } from './pages'

const SCORES = `|||Mod|Save|||Mod|Save|||Mod|Save|\n${'|-'.repeat(12)}|`
const beast = (at) =>
  `## Beast${at}x\n\n**Armor** 1\n\n${SCORES}\n|Grip|${at}77|+0|+0|Wit|12|+1|+1|Luck|14|+2|+2|\n\n${'It bites hard. '.repeat(at * 3)}\n`

it.each([
  ['planned', ''],
  ['flowed', 'A note.[^1]\n\n[^1]: Here.\n\n'],
])('keeps scores just under their creature’s name on %s pages', async (_, opening) => {
  const numbers = Array.from({ length: 14 }, (__, at) => at + 1)
  const { bodies } = await typesetBook({
    'a.md': `# Beasts\n\n${opening}${numbers.map(beast).join('\n')}`,
  })
  for (const at of numbers) {
    const runs = bodies.find((page) => page.some(({ text }) => text === `${at}77`))
    const [name, score] = [`Beast${at}x`, `${at}77`].map((wanted) =>
      runs.find(({ text }) => text === wanted),
    )
    expect(score.y - name.y).toBeGreaterThan(0)
    expect(score.y - name.y).toBeLessThan(70)
    expect(Math.abs(score.x - name.x)).toBeLessThan(60)
  }
})
