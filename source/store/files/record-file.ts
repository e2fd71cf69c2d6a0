import { refusedAt } from '../../base/refusal';
import { printable } from '../../base/words';
import { replayInSlices } from '../../match/record';
import { MAX_RECORD_BYTES, parseRecord } from '../games/format';
import { readText } from './reading';

/** Reads a record from any file, which may be a pipe, and replays it. */
export async function readRecord(file: string) {
  try {
    return await replayInSlices(parseRecord(readText(file, MAX_RECORD_BYTES)).record);
  } catch (error) {
    throw refusedAt(printable(file), error);
  }
}
