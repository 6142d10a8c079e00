import { expect, it } from 'vitest'
import { matchesShortcut } from '@core/host/shortcut'

const press = (held, code, key) => ({
  code,
  key,
  ctrlKey: held.includes('Ctrl'),
  metaKey: held.includes('Cmd'),
  altKey: held.includes('Alt'),
  shiftKey: held.includes('Shift'),
  getModifierState: (name) => held.includes(name),
})

it.each([
  ['a French 1', 'Alt-1', 'windows', press(['Alt'], 'Digit1', '&'), true],
  ['a French full stop', 'Mod-.', 'linux', press(['Ctrl', 'Shift'], 'Comma', '.'), true],
  ['a French 2 on Linux', 'Mod-Alt-2', 'linux', press(['Ctrl', 'Alt'], 'Digit2', 'é'), true],
  ['Option with Cmd', 'Mod-Alt-2', 'mac', press(['Cmd', 'Alt'], 'Digit2', '€'), true],
  ['Caps Lock', 'Mod-f', 'windows', press(['Ctrl'], 'KeyF', 'F'), true],
  ['a Russian letter', 'Mod-b', 'windows', press(['Ctrl'], 'KeyB', 'и'), true],
  ['the place of a German Y', 'Mod-z', 'windows', press(['Ctrl'], 'KeyZ', 'y'), false],
  ['a character code', 'Alt-1', 'windows', press(['Alt'], 'Numpad1', '1'), false],
  ['Ctrl+Alt as AltGr', 'Mod-Alt-2', 'windows', press(['Ctrl', 'Alt'], 'Digit2', '@'), false],
  ['a dead key', 'Mod-Alt-4', 'windows', press(['Ctrl', 'Alt'], 'Digit4', 'Dead'), false],
  ['AltGr', 'Alt-3', 'linux', press(['Alt', 'AltGraph'], 'Digit3', '#'), false],
  ['Control on a Mac', 'Mod-y', 'mac', press(['Ctrl'], 'KeyY', 'y'), false],
])('%s as %s', (_, keys, system, event, matches) => {
  expect(matchesShortcut(event, keys, system)).toBe(matches)
})
