<script setup lang="ts">
import { ImagePlus } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { useCharacterStore } from '../../character/character-store'
import BaseButton from '../../design/BaseButton.vue'
import { useNoticeStore } from '../../shell/notice-store'

/** In pixels: sharp at the size that it prints, and small enough to live in her file. */
const LONGEST_SIDE = 480

const characters = useCharacterStore()
const notices = useNoticeStore()
const input = useTemplateRef('input')

async function choose(): Promise<void> {
  const file = input.value?.files?.[0]
  if (!input.value || !file) return
  input.value.value = ''
  const { serial } = characters
  const picture = await createImageBitmap(file).catch(() => undefined)
  if (!picture) {
    notices.showError(`${file.name} is no picture that can be read. Choose a JPEG, PNG or WebP.`)
  } else if (serial === characters.serial) {
    characters.edit({ type: 'portrait', portrait: shrunk(picture) })
  }
}

function shrunk(picture: ImageBitmap): string {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height))
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)]
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D
  // JPEG would make what is transparent black.
  Object.assign(pen, { fillStyle: 'white', imageSmoothingQuality: 'high' })
  pen.fillRect(0, 0, width, height)
  pen.drawImage(picture, 0, 0, width, height)
  return canvas.toDataURL('image/jpeg', 0.85)
}
</script>

<template>
  <div class="portrait-picker wrapping-row">
    <img
      v-if="characters.character?.portrait"
      :src="characters.character.portrait"
      alt="Portrait"
    />
    <input ref="input" type="file" accept="image/*" hidden @change="choose" />
    <BaseButton :icon="ImagePlus" @click="input?.click()">Choose a picture…</BaseButton>
    <BaseButton
      v-if="characters.character?.portrait"
      @click="characters.edit({ type: 'portrait' })"
    >
      Remove the portrait
    </BaseButton>
    <p v-else class="faint-ink">It prints on the sheet, and travels in the character’s file.</p>
  </div>
</template>

<style scoped>
.portrait-picker {
  gap: var(--space-3);
}

img {
  width: 5.5rem;
  height: 6.5rem;
  border-radius: var(--radius-lg);
  object-fit: cover;
  object-position: top;
}
</style>
