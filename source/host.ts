// The entry of the bundle that has `serve` in it. See cli.ts.
import { main } from './commands/main';

await main(process.argv.slice(2));
