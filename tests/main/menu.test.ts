import { expect, it, vi } from 'vitest'
import { menuTemplate } from '@main/window/menu'

it('gives every command a shortcut of its own, and sends it when it is chosen', () => {
  const send = vi.fn()
  const items = menuTemplate(send)
    .flatMap(({ submenu }) => submenu ?? [])
    .filter(({ id }) => id)
  for (const item of items) item.click()
  expect(send.mock.calls.flat()).toEqual(items.map(({ id }) => id))
  expect(send.mock.calls.flat()).toEqual(expect.arrayContaining(['save', 'undo', 'print']))
  expect(new Set(items.map(({ accelerator }) => accelerator)).size).toBe(items.length)
})
