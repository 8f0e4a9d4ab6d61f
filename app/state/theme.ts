import { computed, effect, signal } from "@preact/signals";
import { z } from "zod";
import { Store } from "./store.ts";

type Theme = "light" | "dark";

const stored = z.object({ theme: z.enum(["light", "dark"]).optional() }).catch({});
const store = new Store<{ theme?: Theme }>("havenlab-theme", "The theme", (data) => stored.parse(data), {});
const query = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(query.matches);
query.addEventListener("change", ({ matches }) => {
  systemIsDark.value = matches;
});

const system = computed((): Theme => (systemIsDark.value ? "dark" : "light"));
export const theme = computed(() => store.current.value.theme ?? system.value);

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

/** Switching back to the system's follows the system again. */
export function switchTheme(): void {
  const next = theme.value === "dark" ? "light" : "dark";
  store.change({ theme: next === system.value ? undefined : next });
}
