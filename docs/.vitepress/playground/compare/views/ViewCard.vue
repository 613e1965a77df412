<script setup lang="ts">
defineProps<{ title: string; caption: string }>();
</script>

<template>
  <figure class="card">
    <figcaption><strong>{{ title }}</strong> {{ caption }}</figcaption>
    <div class="picture"><slot /></div>
  </figure>
</template>

<style scoped>
figure {
  display: flex;
  flex-direction: column;
  gap: 12px;
}
figcaption {
  color: var(--vp-c-text-2);
  font-size: 13px;
  line-height: 20px;
}
strong {
  display: block;
  color: var(--vp-c-text-1);
  font-size: 15px;
}
.picture {
  margin-block: auto;
}
</style>
