import { expect } from 'vitest'
import type { App } from './app'

/** The Build workspace, as a player sees it. It follows the app across a restart. */
export class Builder {
  constructor(private readonly app: App) {}

  button(name: string | RegExp) {
    return this.app.page.getByRole('button', { name, exact: true })
  }

  box(name: string) {
    return this.app.page.getByRole('textbox', { name, exact: true })
  }

  dots(name: string) {
    return this.app.page.getByRole('slider', { name, exact: true })
  }

  region(name: string) {
    return this.app.page.getByRole('region', { name, exact: true })
  }

  get passage() {
    return this.app.page.getByRole('complementary', { name: 'The rules' })
  }

  get working() {
    return this.app.page.getByRole('dialog')
  }

  async start() {
    await this.app.page.locator('main[aria-busy=false]').waitFor()
    await this.app.menu('show-build')
    await this.button('New character').click()
    await this.box('Character name').waitFor()
  }

  async goTo(step: string) {
    const steps = this.app.page.getByRole('navigation', { name: 'Steps' })
    await steps.getByRole('button', { name: step }).click()
  }

  async choose(question: string, name: string) {
    const options = this.app.page.getByRole('radiogroup', { name: question, exact: true })
    await options.getByRole('radio', { name, exact: true }).check()
  }

  async select(name: string, label: string) {
    await this.app.page.getByRole('combobox', { name, exact: true }).selectOption({ label })
  }

  async clickDots(ratings: Record<string, number>) {
    for (const [trait, dot] of Object.entries(ratings)) {
      await this.dots(trait).locator(`[data-dot="${dot}"]`).click()
    }
  }

  async typeDots(ratings: Record<string, number>) {
    for (const [trait, rating] of Object.entries(ratings)) await this.dots(trait).press(`${rating}`)
  }

  async expectRating(trait: string, text: string) {
    await expect.poll(() => this.dots(trait).getAttribute('aria-valuetext')).toBe(text)
  }

  async expectShapes(trait: string, shapes: string) {
    const marks = this.dots(trait).locator('[data-dot]')
    await expect
      .poll(() => marks.evaluateAll((all) => all.map((dot) => dot.dataset.shape).join(' ')))
      .toBe(shapes)
  }

  async expectStatus(status: string) {
    await expect.poll(() => this.app.page.locator('.status-chip').innerText()).toBe(status)
  }

  async expectBudget(name: string, text: string) {
    const meter = this.region('Budgets').getByRole('button', { name: `${name}:` })
    await expect.poll(() => meter.getAttribute('aria-label')).toContain(`${name}: ${text}`)
  }

  async expectSavedAs(fileName: string) {
    await this.app.page.getByText(`Saved as ${fileName}`, { exact: true }).waitFor()
  }
}
