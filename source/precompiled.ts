import { createRequire } from 'node:module';

// Importing these would load their optional parts too.
const fs = process.getBuiltinModule('node:fs');
const { Script } = process.getBuiltinModule('node:vm');

/**
 * Runs a bundle from the bytecode that the build has made of it, which saves a third of the start.
 * Bytecode fits only the Node that made it, so any other finds none and compiles the bundle as usual.
 */
export function runPrecompiled(name: string): Promise<void> {
  const bundle = new URL(name, import.meta.url);
  const bytecode = new URL(`bytecode/${process.version}-${process.platform}-${process.arch}`, bundle);
  const script = new Script(fs.readFileSync(bundle, 'utf8'), {
    filename: bundle.href,
    cachedData: fs.existsSync(bytecode) ? fs.readFileSync(bytecode) : undefined,
  });
  return script.runInThisContext()(createRequire(bundle), { url: bundle.href });
}
