import { expect, it } from 'vitest'
import { launchApp } from './app'
import { Builder } from './builder'

it('builds a whole legal character with no pointer', async () => {
  const app = await launchApp()
  const { page } = app
  const { keyboard } = page
  const builder = new Builder(app)

  /** Presses Tab, or Shift+Tab, until the focus is in `target`. */
  async function tabTo(target) {
    const element = await target.elementHandle()
    for (let presses = 0; presses < 300; presses++) {
      const key = await element.evaluate((wanted) => {
        if (wanted.contains(document.activeElement)) return undefined
        const place = document.activeElement.compareDocumentPosition(wanted)
        return place & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab'
      })
      if (!key) return
      await keyboard.press(key)
    }
    expect.unreachable(`Tab does not reach ${target}`)
  }
  const type = (target, text) => tabTo(target).then(() => keyboard.type(text))
  const press = (name) => type(builder.button(name), '\n')
  const select = (name, label) => type(page.getByRole('combobox', { name, exact: true }), label)
  async function rate(ratings) {
    for (const [trait, rating] of Object.entries(ratings)) {
      await type(builder.dots(trait), `${rating}`)
    }
  }
  async function choose(question, name) {
    const group = page.getByRole('radiogroup', { name: question, exact: true })
    const option = group.getByRole('radio', { name, exact: true })
    await tabTo(group)
    await keyboard.press('Space')
    for (let left = 10; left > 0 && !(await option.isChecked()); left--) {
      await keyboard.press('ArrowDown')
    }
  }

  await page.locator('main[aria-busy=false]').waitFor()
  await press('Make a character')
  await type(builder.box('Character name'), 'Wren')
  await choose('Primary Approach', 'Lover')
  await choose('Secondary Approach', 'Destroyer')
  await type(builder.box('Goal'), 'Dance.')
  await type(builder.box('Primary sub-story'), 'Adored.')
  await type(builder.box('Secondary sub-story'), 'Feared.')
  await press('Next')

  await type(builder.box('Forms 1 name'), 'Heron')
  await select('Social Priority', 'First')
  await select('Physical Priority', 'Second')
  await select('Mental Priority', 'Third')
  await rate({ Strength: 4, Dexterity: 5, Stamina: 4, Charisma: 7, Manipulation: 5 })
  await rate({ Appearance: 6, Perception: 3, Intelligence: 3, Wits: 2 })
  await press('Next')

  await rate({ Medicine: 1, Resistance: 2, Ride: 3, Survival: 2, Endurance: 2, Archery: 3 })
  await rate({ Brawl: 2, Dodge: 3, Melee: 5, Thrown: 2, Athletics: 4, Awareness: 4 })
  await rate({ 'Martial Arts': 3, Performance: 4, Presence: 6, Socialize: 4, Bureaucracy: 1 })
  await rate({ Investigation: 1, Lore: 2, Linguistics: 2, Occult: 1 })
  await press('Next')
  await rate({ Valor: 4, Compassion: 5, Conviction: 2 })
  await press('Next')
  await rate({ 'Dream Harvesting': 3, Artifacts: 4, Servants: 2, 'Dream Well': 2 })
  await press('Next')

  await press('Add to Specialties')
  await keyboard.type('Oars')
  await select('Specialties 1 Ability', 'Melee')
  await rate({ Oars: 2 })
  await press('Next')
  await press('Add to Charms')
  await keyboard.type('Whisper')
  await select('Charms 1 Kind', 'Lover Re')
  await press('Next')
  await rate({ Moe: 3 })

  await builder.expectStatus('Legal')
  await builder.expectSavedAs('Wren.character')
})
