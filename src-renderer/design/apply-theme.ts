import type { Theme } from '@core/publish/theme/theme'
import { themeCss } from '@core/publish/theme/theme-css'

const variables = new CSSStyleSheet()
document.adoptedStyleSheets.push(variables)

/** Gives this page a theme's CSS variables, in place of those that it had. */
export function applyTheme(theme: Theme): void {
  variables.replaceSync(themeCss(theme))
}
