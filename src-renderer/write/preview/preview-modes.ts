import { defineAsyncComponent, type Component } from 'vue'
import TextPreview from './TextPreview.vue'

/** What can stand beside the text. Each fills its pane and reads what it needs from the stores. */
export const previewModes: { value: string; label: string; pane?: Component }[] = [
  { value: 'text', label: 'Text', pane: TextPreview },
  {
    value: 'sheet',
    label: 'Sheet',
    pane: defineAsyncComponent(() => import('./SheetPreview.vue')),
  },
  {
    value: 'pages',
    label: 'Pages',
    pane: defineAsyncComponent(() => import('./PagesPreview.vue')),
  },
  { value: 'off', label: 'Off' },
]
