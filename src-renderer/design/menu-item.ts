import type { Component } from 'vue'

export interface MenuItem {
  label: string
  icon?: Component
  /** Its shortcut, as `keyLabel` takes it. */
  keys?: string
  disabled?: boolean
  run(): unknown
}
