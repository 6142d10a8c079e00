import { expect } from 'vitest'
import type { App } from './app'

/** The Play workspace, as a GM sees it. It follows the app across a restart. */
export class PlayTable {
  constructor(private readonly app: App) {}

  button(name, within = this.app.page) {
    return within.getByRole('button', { name, exact: true })
  }

  card(name) {
    return this.app.page.getByRole('region', { name, exact: true })
  }

  get panel() {
    return this.card('Action')
  }

  get dialog() {
    return this.app.page.getByRole('dialog').first()
  }

  /** The latest entry of the log. */
  get latest() {
    return this.app.page.getByRole('log').getByRole('article').first()
  }

  async show() {
    await this.app.page.locator('main[aria-busy=false]').waitFor()
    await this.button('Play').click()
  }

  async start(name, ...examples) {
    await this.show()
    await this.app.page.getByRole('textbox', { name: 'Party name' }).fill(name)
    await this.button('Start a party').click()
    for (const example of examples) await this.add('Examples', example)
  }

  async add(group, name) {
    await this.button('Add').click()
    await this.dialog
      .getByRole('group', { name: group })
      .getByRole('button', { name })
      .first()
      .click()
  }

  async more(name, item) {
    await this.button('More', this.card(name)).click()
    await this.app.page.getByRole('menuitem', { name: item }).click()
  }

  async act(name, action) {
    await this.button('Act', this.card(name)).click()
    await this.button(action, this.dialog).click()
  }

  async pick(...options) {
    for (const option of options) await this.button(option, this.panel).click()
  }

  async answer(text) {
    await this.panel.locator('form input').fill(text)
    await this.button('Next', this.panel).click()
  }

  /** Types these faces, and makes up the rest of the pool with `others`. */
  async typeDice(faces, others = 2) {
    const roll = await this.panel.getByRole('button', { name: /^Roll \d+/ }).innerText()
    const all = Array.from({ length: Number(roll.match(/\d+/)) }, (_, die) => faces[die] ?? others)
    await this.panel.getByRole('textbox', { name: 'Your own dice' }).fill(all.join(' '))
    await this.button('Use', this.panel).click()
  }

  track(name, label) {
    return this.card(name).getByRole('spinbutton', { name: label, exact: true })
  }

  async expectTrack(name, label, value) {
    await expect.poll(() => this.track(name, label).inputValue()).toBe(String(value))
  }

  async expectText(where, text) {
    await expect.poll(async () => (await where.innerText()).replace(/\s+/g, ' ')).toMatch(text)
  }
}
