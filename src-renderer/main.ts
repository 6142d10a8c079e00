import './shell/startup'
import './design/base.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './app/App.vue'
import { useNoticeStore } from './shell/notice-store'
import { useBookStore } from './book/book-store'
import { host } from './shell/host'
import { platformKey } from './shell/platform'

const app = createApp(App).use(createPinia())

app.provide(platformKey, { book: useBookStore(), storage: host })
// A host call that fails in an event handler ends here, with a message fit to show.
app.config.errorHandler = (error): void => {
  console.error(error)
  useNoticeStore().showError(error)
}

app.mount('#app')
