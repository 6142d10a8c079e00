import './shell/startup'
import './design/base.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './app/App.vue'
import { useNoticeStore } from './shell/notice-store'

const app = createApp(App).use(createPinia())

// A host call that fails in an event handler ends here, with a message fit to show.
app.config.errorHandler = (error): void => {
  console.error(error)
  useNoticeStore().showError(error)
}

app.mount('#app')
