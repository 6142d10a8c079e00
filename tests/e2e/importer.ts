import type { App } from './app'

/** Importing and borrowing rules, as a writer sees them. */
export class Importer {
  constructor(private readonly app: App) {}

  proposal(name: string) {
    return this.app.page.getByRole('checkbox', { name })
  }

  get dialog() {
    return this.app.page.getByRole('dialog', { name: 'Use the rules of…' })
  }

  async review(file: string) {
    await this.app.page.locator('main[aria-busy=false]').waitFor()
    await this.app.answerOpenDialog(file)
    await this.app.menu('show-library')
    await this.app.page.getByRole('button', { name: 'Import…' }).click()
  }

  async createBook() {
    await this.app.page.getByRole('button', { name: 'Create the book' }).click()
    await this.app.page.getByRole('navigation', { name: 'Contents' }).waitFor()
  }

  async attach() {
    await this.dialog.getByRole('button', { name: 'Attach the rules' }).click()
    await this.dialog.waitFor({ state: 'detached' })
  }

  async openExample(name: string) {
    await this.app.menu('show-build')
    await this.app.page.getByRole('button', { name: 'Open an example' }).click()
    await this.app.page.getByRole('menuitem', { name }).click()
  }
}
