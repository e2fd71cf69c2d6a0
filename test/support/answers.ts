import { hash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import v8 from 'node:v8';
import { inject } from 'vitest';

/**
 * Runs a task here, unless a test of this run already has with the same input. Tasks are pure, and solving
 * the same few games again would take a third of the run.
 */
export async function runTaskOnce(task, input) {
  const file = path.join(inject('answers'), hash('sha256', JSON.stringify([task.name, input])));
  if (fs.existsSync(file)) return v8.deserialize(fs.readFileSync(file));
  const output = await task.run(input);
  const draft = `${file}.${randomUUID()}`;
  fs.writeFileSync(draft, v8.serialize(output));
  fs.renameSync(draft, file);
  return output;
}
