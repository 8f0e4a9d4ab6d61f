// Apart from systems.ts so that a worker starts without loading schemas or bestiaries.
import { prepare } from "./havenshield/trial.ts";
import type { Engine } from "./system.ts";

export const ENGINES: ReadonlyMap<string, Engine> = new Map([["havenshield", { prepare }]]);
