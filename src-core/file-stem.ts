const LONGEST_STEM = 60

/** `name` as the start of a file name that every system accepts. */
export function fileStem(name: string): string {
  const plain = name.replace(/[\s\p{Cc}<>:"/\\|?*]+/gu, ' ')
  const stem = [...plain]
    .slice(0, LONGEST_STEM)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '')
  // Windows keeps these names for devices, whatever follows the dot.
  return stem.replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_') || 'Unnamed'
}
