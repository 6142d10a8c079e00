import type { BrowserWindow, Rectangle } from 'electron'
import path from 'node:path'
import * as z from 'zod'
import { readSetting, writeSetting } from '../files/settings'
import { profileFolder } from '../files/user-places'

const size = z.int().positive()
const placeSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: size, height: size }),
  maximized: z.boolean(),
})

const USUAL_SIZE = { width: 1440, height: 920 }

const placeFile = (): string => path.join(profileFolder(), 'window.json')

export function lastPlace(): z.infer<typeof placeSchema> | undefined {
  return readSetting(placeFile(), placeSchema)
}

export function rememberPlace(window: BrowserWindow): void {
  window.on('close', () => {
    writeSetting(placeFile(), { bounds: window.getNormalBounds(), maximized: window.isMaximized() })
  })
}

/** Wholly on the screen that shows most of `last`; if none shows any, in the middle of `main`. */
export function fitOnScreen(
  last: Rectangle | undefined,
  main: Rectangle,
  screens: Rectangle[],
): Rectangle {
  const [home] = last
    ? screens
        .filter((screen) => overlap(screen, last) > 0)
        .sort((a, b) => overlap(b, last) - overlap(a, last))
    : []
  const room = home ?? main
  const width = Math.min((last ?? USUAL_SIZE).width, room.width)
  const height = Math.min((last ?? USUAL_SIZE).height, room.height)
  const along = (axis: 'x' | 'y', spare: number): number =>
    room[axis] +
    (home && last ? Math.min(Math.max(last[axis] - room[axis], 0), spare) : Math.round(spare / 2))
  return { x: along('x', room.width - width), y: along('y', room.height - height), width, height }
}

function overlap(a: Rectangle, b: Rectangle): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(across, 0) * Math.max(down, 0)
}
