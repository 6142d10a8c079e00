export const SHARED_EXTENSION = '.rulewright'

export function isSharedFile(path: string): boolean {
  return path.toLowerCase().endsWith(SHARED_EXTENSION)
}
