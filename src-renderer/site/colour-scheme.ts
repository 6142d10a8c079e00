const KEY = 'rulewright-theme'
const { dataset } = document.documentElement

export function restoreColourScheme(): void {
  withStorage((storage) => (dataset.theme = storage.getItem(KEY) ?? ''))
}

export function switchColourScheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'
  const theme = (dataset.theme || system) === 'dark' ? 'light' : 'dark'
  dataset.theme = theme
  withStorage((storage) => storage.setItem(KEY, theme === system ? '' : theme))
}

function withStorage(use: (storage: Storage) => unknown): void {
  try {
    use(localStorage)
  } catch {
    // The reader has turned storage off, so her choice lasts for this page.
  }
}
