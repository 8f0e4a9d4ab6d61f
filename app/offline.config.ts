// The build's plugins, which make the app installable and able to start offline.
import type { PluginOption } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export const offline: PluginOption[] = VitePWA({
  // `state/updates.ts` registers the worker, and tells a waiting one when to take over.
  registerType: "prompt",
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: "havenlab",
    short_name: "havenlab",
    description: "An encounter builder for Havenshield that plays each fight thousands of times.",
    start_url: "./",
    scope: "./",
    display: "standalone",
    theme_color: "#0072b2",
    background_color: "#f3f4f7",
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  workbox: {
    // Whatever NODE_ENV says, since otherwise the worker logs every request.
    mode: "production",
    globPatterns: ["**/*"],
    // The plugin lists the manifest itself.
    globIgnores: ["manifest.webmanifest"],
    maximumFileSizeToCacheInBytes: 20_000_000,
    // Chat programs add queries to the links that they pass on.
    ignoreURLParametersMatching: [/./],
    // The app is one page, so other addresses under its path are not its to answer.
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});
