import { expect, it } from 'vitest'
import { fitOnScreen } from '@main/window/window-place'

const box = (x, y, width, height) => ({ x, y, width, height })
const laptop = box(0, 30, 1280, 770)
const monitor = box(-2560, 0, 2560, 1440)

it.each([
  ['where it was', box(-2000, 100, 1800, 1200), [laptop, monitor], box(-2000, 100, 1800, 1200)],
  [
    'in the middle if its screen has gone',
    box(-2000, 0, 1000, 700),
    [laptop],
    box(140, 65, 1000, 700),
  ],
  ['no larger than the screen that is left', box(-2000, 0, 1800, 1200), [laptop], laptop],
  ['wholly in view', box(1270, -20, 1000, 700), [laptop], box(280, 30, 1000, 700)],
  [
    'on the screen that showed more of it',
    box(-900, 50, 1000, 700),
    [laptop, monitor],
    box(-1000, 50, 1000, 700),
  ],
  ['within a small screen on a first launch', undefined, [laptop], laptop],
])('opens the window %s', (_, last, screens, expected) => {
  expect(fitOnScreen(last, laptop, screens)).toEqual(expected)
})
