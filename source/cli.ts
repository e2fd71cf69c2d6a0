#!/usr/bin/env node
/*
 * Tenfold
 * Author: the Tenfold contributors
 * Purpose: Phase 10 Dice and Zero to 100 in one full-screen terminal dashboard, with an exact coach,
 * saved games and play over SSH.
 */
import { isMainThread } from 'node:worker_threads';

// The bundle is one file, so the thread that the coach thinks on starts here too.
if (isMainThread) await (await import('./commands/main')).main(process.argv.slice(2));
else (await import('./commands/worker')).answerTasks();
