import type { FontStack, Theme } from './theme'

/** A stylesheet of the variables that the app, a site and a sheet take from the theme. */
export function themeCss({ accent, colours, screenFonts, paperFonts }: Theme): string {
  const variables = [
    `--book-accent: ${accent}`,
    ...Object.entries(colours).map(([name, pair]) => `--${name}: light-dark(${pair.join(', ')})`),
    ...Object.entries(screenFonts).map(([role, stack]) => `--font-${role}: ${fontFamily(stack)}`),
    // A sheet has little running text, so all but its labels are in the font of the headings.
    `--font-sheet: ${fontFamily([...paperFonts.heading, 'serif'])}`,
    `--font-label: ${fontFamily([...paperFonts.label, 'sans-serif'])}`,
  ]
  return `:root {\n${variables.map((variable) => `  ${variable};\n`).join('')}}\n`
}

/** A generic family, such as `sans-serif`, would lose its meaning in quotes. */
function fontFamily(stack: FontStack): string {
  return stack.map((name) => (/^[a-z-]+$/.test(name) ? name : JSON.stringify(name))).join(', ')
}
