import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
};

const SUB_PATH = '/some/where/';

/** A plain server of files, under a sub-path. It notes every request. */
export async function serveFolder(folder) {
  const requests = [];
  const zipped = new Map();
  const server = http.createServer(({ method, url }, response) => {
    requests.push(`${method} ${url}`);
    const file = path.join(folder, url.slice(SUB_PATH.length).split('?')[0] || 'index.html');
    if (!url.startsWith(SUB_PATH) || !fs.existsSync(file)) return response.writeHead(404).end();
    const type = TYPES[path.extname(file)] ?? 'application/octet-stream';
    const key = `${file} ${fs.statSync(file).ctimeMs}`;
    if (!zipped.has(key)) zipped.set(key, gzipSync(fs.readFileSync(file)));
    response.writeHead(200, {
      'content-type': type,
      'content-encoding': 'gzip',
      'cache-control': 'max-age=600',
    });
    response.end(zipped.get(key));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    port,
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    requests,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
