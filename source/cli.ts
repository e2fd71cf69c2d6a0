#!/usr/bin/env node
/*
 * Tenfold
 * Author: the Tenfold contributors
 * Purpose: Phase 10 Dice and Zero to 100 in one full-screen terminal dashboard, with an exact coach,
 * saved games and play over SSH.
 */
import { runPrecompiled } from './precompiled';

// The SSH server is only in a bundle of its own, so that nothing else waits for it to be read.
await (process.argv.includes('serve', 2) ? import('./host.js') : runPrecompiled('local.js'));
