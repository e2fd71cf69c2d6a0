#!/usr/bin/env node
/*
 * Tenfold
 * Author: the Tenfold contributors
 * Purpose: Phase 10 Dice and Zero to 100 in one full-screen terminal dashboard, with an exact coach,
 * saved games and play over SSH.
 */
const args = process.argv.slice(2);

// The SSH server is only in a bundle of its own, so that nothing else waits for it to be read.
const { main } = await (args.includes('serve') ? import('./host.js') : import('./commands/main'));
await main(args);
