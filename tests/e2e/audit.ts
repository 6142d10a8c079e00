import axe from 'axe-core'
import { expect } from 'vitest'
import type { App } from './app'

/** A small window at 200% zoom, and then as it is. */
const SIZES = [
  [512, 350],
  [1024, 700],
]

/** Checks what is on show, in light and dark and at each size. A fault fails the test at its end. */
export async function audit(app: App, screen: string) {
  const { page } = app
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  await app.resize(...SIZES.at(-1))
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme })
    await page.evaluate(settled)
    expect.soft(await page.evaluate(seriousFindings), `${screen}, ${colorScheme}`).toEqual([])
  }
  for (const [width, height] of SIZES) {
    await app.resize(width, height)
    await page.evaluate(settled)
    expect.soft(await page.evaluate(outOfReach), `${screen}, ${width} wide`).toEqual([])
  }
}

async function settled() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)
  // A colour that is on its way has no fixed contrast.
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < 1000) animation.finish()
  }
}

async function seriousFindings() {
  const options = { resultTypes: ['violations'], preload: false, elementRef: true }
  const { violations } = await window.axe.run(options)
  // A notice may time out and start to fade while axe is at work.
  const fading = document
    .getAnimations()
    .filter(({ effect }) => effect.getComputedTiming().progress !== null)
  const stays = ({ element }) =>
    element.isConnected && !fading.some(({ effect }) => effect.target.contains(element))
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes
        .filter(stays)
        .slice(0, 3)
        .map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
    )
}

/** The controls that are cut off by an edge that cannot be scrolled. */
function outOfReach() {
  const isCut = (control, overflow, start, end) => {
    let box = control.getBoundingClientRect()
    for (let outer = control.parentElement; outer; outer = outer.parentElement) {
      const mode = getComputedStyle(outer)[overflow]
      const frame = outer.getBoundingClientRect()
      if (mode === 'auto' || mode === 'scroll') box = frame
      else if (mode !== 'visible' || outer === document.body) {
        if (box[start] < frame[start] - 2 || box[end] > frame[end] + 2) return true
      }
    }
    return false
  }
  return [...document.querySelectorAll('button, input, select, textarea, [role=slider]')]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => control.getBoundingClientRect().width > 2)
    .filter(
      (control) =>
        isCut(control, 'overflowX', 'left', 'right') ||
        isCut(control, 'overflowY', 'top', 'bottom'),
    )
    .map((control) => control.ariaLabel ?? control.textContent.trim())
}
