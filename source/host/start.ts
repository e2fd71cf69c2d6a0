import { Refusal } from '../base/refusal';
import { printable } from '../base/words';
import { Disk } from '../store/disk';
import { fileStorage } from '../store/files/file-storage';
import { Archive } from '../store/games/archive';
import { Host } from './host';
import { answerCall, lockHostFolder } from './lock';
import { Operator, obey } from './operator';
import type { HostOptions } from './parts';

/** Takes the host's folder and reads it. Fails if another host has it, or if it cannot be read. */
export async function startHost(given: HostOptions): Promise<Host> {
  const options = { ...given, log: (line: string) => given.log(printable(line)) };
  let host: Host | undefined;
  const stillStarting = () => new Refusal('The host is still starting. Try again in a moment.');
  const unlock = await lockHostFolder(options.folder, (socket) =>
    answerCall(socket, {
      async order(request) {
        if (!host?.isOpen) throw stillStarting();
        return obey(new Operator(host), request);
      },
      window(line) {
        if (!host?.seatOwner) throw stillStarting();
        host.seatOwner(line);
      },
    }),
  );
  try {
    const disk = new Disk(fileStorage(options.runDiskTask), options.clock, options.log);
    const archive = new Archive(options.folder, disk);
    archive.tidy();
    const { games, faults } = await archive.list();
    for (const { id, cause } of faults) options.log(`${archive.fileOf(id)}: ${cause}`);
    host = new Host(options, disk, archive, games, unlock);
    await host.load(games);
    return host;
  } catch (error) {
    await host?.shutDown();
    unlock();
    throw error;
  }
}
