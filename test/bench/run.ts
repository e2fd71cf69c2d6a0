import os from 'node:os';

const PARTS = [
  'solver',
  'win-chance',
  'zero',
  'zero-200',
  'keys',
  'terminal',
  'store',
  'long-games',
  'pad',
  'site',
  'host',
  'web',
  'waiting',
  'soak',
];

const asked = process.argv.slice(2);
console.log(`Node ${process.version}, ${os.cpus().length} × ${os.cpus()[0].model}`);
for (const part of asked.length > 0 ? asked : PARTS) {
  console.log(`\n${part}`);
  await (await import(`./${part}.ts`)).measure();
}
