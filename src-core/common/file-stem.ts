const LONGEST_STEM = 60

/** Windows keeps these names for devices, whatever follows the dot. */
const DEVICE_NAME = /^(?:con|conin\$|conout\$|prn|aux|nul|(?:com|lpt)[\d¹²³])(?= *(?:\.|$))/i
const REFUSED_MARK = /[\p{Cc}<>:"/\\|?*]/u

/** `name` as the start of a file name that every system accepts. */
export function fileStem(name: string): string {
  const plain = name.split(REFUSED_MARK).join(' ').replace(/\s+/g, ' ')
  const stem = [...plain]
    .slice(0, LONGEST_STEM)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '')
  return stem.replace(DEVICE_NAME, '$&_') || 'Unnamed'
}

/** Why Windows cannot write a path whose steps are joined by `/`, or nothing if it can. */
export function windowsNameFault(path: string): string | undefined {
  for (const name of path.split('/')) {
    const [mark] = REFUSED_MARK.exec(name) ?? []
    if (mark) return `Windows does not allow ${JSON.stringify(mark)} in a name.`
    const [device] = DEVICE_NAME.exec(name) ?? []
    if (device) return `Windows keeps the name "${device}" for a device.`
    if (/[. ]$/.test(name)) return 'Windows does not allow a name to end in a dot or a space.'
  }
  return undefined
}
