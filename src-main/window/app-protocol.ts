import { readFile } from 'node:fs/promises'
import path from 'node:path'
import { BOOK_HOST, PAGE_HOST } from '@core/host/addresses'
import { realPathInside } from '../files/confine'
import { buildFolder } from '../files/installation'

const PAGE_POLICY = [
  "default-src 'none'",
  // pdf.js decodes some images with WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "style-src 'self'",
  "style-src-attr 'unsafe-inline'",
  // Reka UI and the sheet's @page rule add style elements.
  "style-src-elem 'self' 'unsafe-inline'",
  `img-src 'self' app://${BOOK_HOST} data: blob:`,
  "font-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** An SVG file is a document, so a book's images get no rights at all. */
const IMAGE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox"

const IMAGE_TYPES: Record<string, string> = {
  '.avif': 'image/avif',
  '.gif': 'image/gif',
  '.jpeg': 'image/jpeg',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
}

const PAGE_TYPES: Record<string, string> = {
  ...IMAGE_TYPES,
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.ttf': 'font/ttf',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
}

/** Answers an app:// request with a built page or asset, or with an image inside an opened book. */
export async function serveAppRequest(request: Request): Promise<Response> {
  return (
    (await find(new URL(request.url)).catch(() => undefined)) ?? new Response(null, { status: 404 })
  )
}

async function find({ host, pathname, searchParams }: URL): Promise<Response | undefined> {
  if (host === PAGE_HOST) {
    const pages = path.join(buildFolder, 'renderer')
    return serveFile(pages, decodeURIComponent(pathname), PAGE_TYPES, PAGE_POLICY)
  }
  if (host !== BOOK_HOST) return undefined
  // Loaded late, since an Electron that only prints a sheet shows no book.
  const { pictureHome } = await import('./opened-bases')
  const home = await pictureHome(searchParams.get('book') ?? '', searchParams.get('path') ?? '')
  return home && serveFile(home.folder, home.relative, IMAGE_TYPES, IMAGE_POLICY)
}

async function serveFile(
  folder: string,
  relative: string,
  types: Record<string, string>,
  policy: string,
): Promise<Response | undefined> {
  const file = await realPathInside(folder, path.join(folder, relative))
  const type = file && types[path.extname(file).toLowerCase()]
  if (!file || !type) return undefined
  return new Response(await readFile(file), {
    headers: {
      'Content-Type': type,
      'Content-Security-Policy': policy,
      'X-Content-Type-Options': 'nosniff',
    },
  })
}
