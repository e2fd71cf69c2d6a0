// The entry of the bundle that has every command but `serve`. See cli.ts.
import { main } from './commands/main';

await main(process.argv.slice(2));
