/** `undefined` is left out, because it marks a value that is not worked out yet. */
export type Defined = NonNullable<unknown> | null

/**
 * A value that is worked out once, and again only after something that it read has changed, as a
 * cell of a spreadsheet is. What it reads is noted while it is worked out.
 */
export class Computed<Value extends Defined> {
  private value: Value | undefined
  /** Absent for a value that can never change, as most cannot. */
  private readers: Set<Computed<Defined>> | undefined

  /** The one that is being worked out. The work is never interrupted, so there is only one. */
  private static working: Computed<Defined> | undefined

  /** Work that may come round to read its own result needs `meanwhile`, and is given that. */
  constructor(
    private readonly work: () => Value,
    private readonly meanwhile?: Value,
  ) {}

  /** Holds no value itself, but stands for an input whose owner calls `noteRead` and `outdate`. */
  static source(): Computed<null> {
    const source = new Computed(() => null)
    source.readers = new Set()
    return source
  }

  get(): Value {
    if (this.value === undefined) {
      const reader = Computed.working
      Computed.working = this
      this.value = this.meanwhile
      try {
        this.value = this.work()
      } finally {
        Computed.working = reader
      }
    }
    if (this.readers) this.noteRead()
    return this.value
  }

  noteRead(): void {
    const reader = Computed.working
    if (!reader) return
    this.readers?.add(reader)
    reader.readers ??= new Set()
  }

  /**
   * Forgets the value, and every value that was worked out from it. Those stay among its readers,
   * since most of them will read it again.
   */
  outdate(): void {
    this.value = undefined
    for (const reader of this.readers ?? []) if (reader.value !== undefined) reader.outdate()
  }
}
