import { slug } from 'github-slugger'

/** Lower-case words joined by single hyphens. */
export function slugOf(text: string): string {
  return slug(text.normalize('NFC').replace(/[/.]/g, ' ')).replace(/-+/g, '-').replace(/^-|-$/g, '')
}
