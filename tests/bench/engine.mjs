// The built library on one worker. Usage: node engine.mjs SCENARIO_JSON FIGHTS
import { fight } from "../../dist/index.js";

const [scenario, fights] = process.argv.slice(2);
const start = process.cpuUsage();
const result = await fight(scenario, { fights: Number(fights), workers: 1 });
const { user, system } = process.cpuUsage(start);
console.log(JSON.stringify({ fightsPerSecond: Math.round(result.fights / ((user + system) / 1e6)), win: result.metrics.win.value }));
