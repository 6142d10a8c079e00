import { describe, it } from 'vitest'
import { launchWriter } from './writer'

describe('writing', () => {
  it('shows typing in the preview, saves it, and lets Read follow', async () => {
    const writer = await launchWriter({ 'tides.md': '# Tides\n\nThey rise.\n' })
    await writer.append('\nThey **fall**.')
    await writer.preview.locator('strong', { hasText: 'fall' }).waitFor()
    await writer.onDisk('tides.md').toBe('# Tides\n\nThey rise.\n\nThey **fall**.')
    await writer.page.getByText('Saved', { exact: true }).waitFor()
    await writer.button('Read').click()
    await writer.page.getByRole('article', { name: "The book's text" }).getByText('fall').waitFor()
  })
})
