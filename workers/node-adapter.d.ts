declare module "comlink/dist/esm/node-adapter.mjs" {
  type Port = import("node:worker_threads").Worker | import("node:worker_threads").MessagePort;
  export default function nodeEndpoint(port: Port): import("comlink").Endpoint;
}
