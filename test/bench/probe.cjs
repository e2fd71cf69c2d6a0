// Loaded into the program under measurement: on SIGUSR2 it writes down its memory.
const fs = require('node:fs');

process.on('SIGUSR2', () => {
  globalThis.gc();
  globalThis.gc();
  const figures = { heap: process.memoryUsage().heapUsed / 1e6, peak: process.resourceUsage().maxRSS / 1e3 };
  const file = `${process.env.TENFOLD_HOME}/memory.json`;
  fs.writeFileSync(`${file}.tmp`, JSON.stringify(figures));
  fs.renameSync(`${file}.tmp`, file);
});
