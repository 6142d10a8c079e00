<!-- Laid out as a table, because Chromium repeats a table's head on each page that it runs onto. -->
<template>
  <div class="running">
    <div v-if="$slots.head" class="head">
      <div class="cell"><slot name="head" /></div>
    </div>
    <div class="body">
      <div class="cell"><slot /></div>
    </div>
  </div>
</template>

<style scoped>
.running {
  display: table;
  table-layout: fixed;
  width: 100%;
}
.head {
  display: table-header-group;
  break-inside: avoid;
  break-after: avoid;
}
.body {
  display: table-row-group;
}
.cell {
  display: table-cell;
}
</style>
