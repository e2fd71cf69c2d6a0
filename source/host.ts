// The entry of the bundle that has `serve` in it. See cli.ts.
export { main } from './commands/main';
