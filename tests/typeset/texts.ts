export const range = (count) => Array.from({ length: count }, (_, n) => 1000 + n)
export const prose = (count) => 'The tide comes in, and the boats go out. '.repeat(count)
export const one = (text) => ({ 'book.md': `---\ntitle: Harbour\n---\n# Tides\n\n${text}\n` })
export const table = (heads, rows) =>
  [heads, heads.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
