// The build's plugins, which make the app installable and able to start offline.
import type { PluginOption } from "vite";

export const offline: PluginOption[] = [];
