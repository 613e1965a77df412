import { onMounted, onUnmounted, shallowRef } from "vue";

export type Fields = Record<string, string | undefined>;

/**
 * Keeps fields in the address, so that Back, reloading and sharing work. They stand after the `#`,
 * which a browser sends to no server. There are none until the page is mounted.
 */
export function useAddress() {
  const fields = shallowRef<Fields>();
  let isTyping = false;

  function read(): void {
    isTyping = false;
    const next = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    if (JSON.stringify(next) !== JSON.stringify(fields.value)) fields.value = next;
  }

  /** A run of typing is one step of the history. */
  function go(next: Fields, { typed = false } = {}): void {
    const given = Object.entries(next).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, value]],
    );
    const hash = `#${new URLSearchParams(given)}`;
    // VitePress scrolls to this on the way back.
    const state = { scrollPosition: scrollY };
    history.replaceState(state, "");
    if (hash === location.hash || (typed && isTyping)) history.replaceState(state, "", hash);
    else history.pushState(state, "", hash);
    read();
    isTyping = typed;
  }

  onMounted(() => {
    read();
    addEventListener("hashchange", read);
  });
  onUnmounted(() => removeEventListener("hashchange", read));
  return { fields, go };
}
