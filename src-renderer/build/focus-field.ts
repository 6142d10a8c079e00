export function focusField(within: ParentNode | null, path = ''): void {
  const field = within?.querySelector(`[data-path="${CSS.escape(path)}"]`)
  const control = field?.querySelector<HTMLElement>('input, textarea, select, [tabindex], button')
  field?.scrollIntoView({ block: 'nearest' })
  control?.focus({ focusVisible: true })
}
