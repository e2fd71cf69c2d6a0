import { Refusal } from '../base/refusal';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'a file stands where a folder should',
  EEXIST: 'a file stands where a folder should',
  EFTYPE: 'it is not an ordinary file',
  ENOLINK: 'it is a link to something that is not there',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the disk takes no file this large',
  EIO: 'the disk does not answer',
};

/** The code of an error that the system reported, such as ENOENT. Node's own codes mean a bug of ours. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as NodeJS.ErrnoException | null | undefined)?.code;
  return typeof code === 'string' && /^E(?!RR_)/.test(code) ? code : undefined;
}

/** Why a file could not be used, in words that give away no path. A bug is thrown on. */
export function causeOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const code = codeOf(error);
  if (!code) throw error;
  return CAUSES[code] ?? `the system reported ${code}`;
}

/** For a `catch` where the file can be done without. A bug is thrown on. */
export const ignoreFileFault = (error: unknown) => void causeOf(error);

/** For a `catch` where the file need not exist. */
export function ignoreMissing(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
}

/** What `action` returns, or else what `onError` makes of its error. */
export function recover<T>(action: () => T, onError: (error: unknown) => undefined): T | undefined {
  try {
    return action();
  } catch (error) {
    return onError(error);
  }
}

/** Any error, for whoever runs the program. It may name a path, so it is not for a host's players. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return codeOf(error) && 'path' in error ? `${error.path}: ${causeOf(error)}.` : error.message;
}
