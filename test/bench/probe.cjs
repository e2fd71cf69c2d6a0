// Loaded into the program under measurement: on SIGUSR2 it writes down its memory and processor time.
const fs = require('node:fs');

const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

process.on('SIGUSR2', () => {
  const cpuBefore = cpuMs();
  globalThis.gc();
  globalThis.gc();
  const heap = process.memoryUsage().heapUsed / 1e6;
  const figures = { heap, peak: process.resourceUsage().maxRSS / 1e3, cpuBefore, cpuAfter: cpuMs() };
  const file = `${process.env.TENFOLD_HOME}/memory.json`;
  fs.writeFileSync(`${file}.tmp`, JSON.stringify(figures));
  fs.renameSync(`${file}.tmp`, file);
});
