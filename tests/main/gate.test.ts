import { expect, it, vi } from 'vitest'
import { grantedPaths } from '@core/host/contract'
import { UserError } from '@core/common/user-error'
import { answerCall } from '@main/window/gate'

const page = { url: 'app://rulewright/index.html', parent: null }

async function call(senderFrame, name: unknown, parameters: unknown) {
  const handler = vi.fn(() => 'done')
  const handlers = { openLink: handler, reveal: handler, renderSheet: handler }
  const reply = await answerCall(handlers, { senderFrame }, name, parameters)
  return { reply, ran: handler.mock.calls.length > 0 }
}
const refused = { reply: { fault: expect.stringMatching(/^Refused/) }, ran: false }

it('passes a well-formed call from the app’s own page', async () => {
  expect(await call(page, 'openLink', ['text'])).toEqual({ reply: { value: 'done' }, ran: true })
})

it.each([
  ['a frame that is gone', null],
  ['a frame inside the page', { ...page, parent: page }],
  ['a book’s image', { ...page, url: 'app://book/?path=a.svg' }],
  ['another scheme', { ...page, url: 'https://rulewright/index.html' }],
  ['a page with no address', { ...page, url: '' }],
])('refuses %s', async (_, frame) => {
  expect(await call(frame, 'openLink', ['text'])).toEqual(refused)
})

it.each([
  ['library', []],
  ['constructor', []],
  [7, []],
  ['openLink', [7]],
  ['openLink', ['a', 'b']],
  ['openLink', 'a'],
])('refuses the call %j with %j', async (name, parameters) => {
  expect(await call(page, name, parameters)).toEqual(refused)
})

it('takes a path, also inside a request, only once it has been handed out', async () => {
  const request = { bookLocation: '/books/a', characterText: '', paper: 'a4' }
  expect(await call(page, 'renderSheet', [request])).toEqual(refused)
  grantedPaths.add('/books/a')
  expect((await call(page, 'renderSheet', [request])).ran).toBe(true)
  expect(await call(page, 'reveal', ['/books/a/../b'])).toEqual(refused)
})

it('sends a fault back as one line', async () => {
  const startup = () => Promise.reject(new UserError('It broke.\n  Mend it.'))
  const reply = await answerCall({ startup }, { senderFrame: page }, 'startup', [])
  expect(reply).toEqual({ fault: 'It broke. Mend it.' })
})
