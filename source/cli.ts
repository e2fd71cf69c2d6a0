#!/usr/bin/env node
/*
 * Tenfold
 * Author: the Tenfold contributors
 * Purpose: Phase 10 Dice and Zero to 100 in one full-screen terminal dashboard, with an exact coach,
 * saved games and play over SSH.
 */
import { main } from './commands/main';

await main(process.argv.slice(2));
