import type { Component } from 'vue'

export interface MenuItem {
  label: string
  icon?: Component
  /** Its shortcut, as `keyLabel` takes it. */
  keys?: string
  disabled?: boolean
  /** What it throws is shown as a notice. */
  run(): unknown
}
