import path from 'node:path';
import envPaths from 'env-paths';

export const dataFolder = () =>
  path.resolve(process.env.TENFOLD_HOME || envPaths('tenfold', { suffix: '' }).data);
