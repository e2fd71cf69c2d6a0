import fs from 'node:fs';
import path from 'node:path';
import { freshSeed } from '../games/random';
import { replaceFile } from './durable';
import { ignoreMissing } from './faults';

/** What a host mixes into its daily games. It is made when the first of them is asked for. */
export async function loadDailySecret(folder: string): Promise<string> {
  const file = path.join(folder, 'daily-secret');
  const stored = (await fs.promises.readFile(file, 'utf8').catch(ignoreMissing))?.trim();
  if (stored) return stored;
  const secret = freshSeed();
  await replaceFile(file, `${secret}\n`);
  return secret;
}
