import { PDFContext, decodePDFRawStream } from '@cantoo/pdf-lib'

/** The class that all of pdf-lib's decoders extend. It is private, so package.json pins the version. */
interface Decoder {
  bufferLength: number
  ensureBuffer: (this: Decoder, requested: number) => Uint8Array
}

const sample = decodePDFRawStream(PDFContext.create().flateStream(''))
const decoders = Object.getPrototypeOf(Object.getPrototypeOf(sample)) as Decoder

/**
 * Runs `read`, and throws `refusal` if pdf-lib unpacks more than `most` bytes meanwhile. pdf-lib has
 * no such limit, but a decoder must ask for room as it goes, whatever its filter and however deeply
 * it is wrapped in others. Only one reading may run in a thread at a time.
 */
export async function unpackingAtMost<Result>(
  most: number,
  refusal: Error,
  read: () => Promise<Result>,
): Promise<Result> {
  const { ensureBuffer } = decoders
  const sizes = new Map<Decoder, number>()
  let total = 0

  function count(decoder: Decoder, size: number): void {
    const before = sizes.get(decoder) ?? 0
    total += Math.max(0, size - before)
    sizes.set(decoder, Math.max(before, size))
  }

  decoders.ensureBuffer = function (requested): Uint8Array {
    count(this, requested)
    if (total > most) throw refusal
    return ensureBuffer.call(this, requested)
  }
  const [outcome] = await Promise.allSettled([read()])
  decoders.ensureBuffer = ensureBuffer

  // A decoder fills its last buffer without asking, and the parser passes over an object that throws.
  for (const decoder of sizes.keys()) count(decoder, decoder.bufferLength)
  if (total > most) throw refusal
  if (outcome.status === 'rejected') throw outcome.reason
  return outcome.value
}
