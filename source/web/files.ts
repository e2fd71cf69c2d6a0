import { hash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
};

const INDEX = 'index.html';

/** Every answer has these. */
export const SAFETY_HEADERS = {
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
  'cache-control': 'no-store',
};

/** The nonce is for the style sheets that xterm.js writes. */
const policyFor = (nonce: string, socketOrigins: readonly string[]) =>
  [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "font-src 'self'",
    "img-src 'self'",
    ["connect-src 'self'", ...socketOrigins].join(' '),
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');

/** The page and what it loads. All are read at the start, so no request ever names a path on the disk. */
export class PageFiles {
  readonly #index: string;
  readonly #files: ReadonlyMap<string, { type: string; plain: Buffer; zipped: Buffer; etag: string }>;

  constructor(folder: string) {
    this.#index = fs.readFileSync(path.join(folder, INDEX), 'utf8');
    const names = fs.readdirSync(folder).filter((name) => name !== INDEX);
    this.#files = new Map(
      names.map((name) => {
        const plain = fs.readFileSync(path.join(folder, name));
        const type = TYPES[path.extname(name)] ?? 'application/octet-stream';
        return [name, { type, plain, zipped: gzipSync(plain), etag: `W/"${hash('sha1', plain)}"` }];
      }),
    );
  }

  sendPage(response: ServerResponse, tag: string, socketOrigins: readonly string[]) {
    const nonce = randomBytes(16).toString('hex');
    response.setHeader('content-type', 'text/html; charset=utf-8');
    response.setHeader('content-security-policy', policyFor(nonce, socketOrigins));
    response.end(this.#index.replace('NONCE', nonce).replace('TAG', tag));
  }

  /** False if there is no such file. */
  send(name: string, { headers }: IncomingMessage, response: ServerResponse): boolean {
    const file = this.#files.get(name);
    if (!file) return false;
    const isZipped = /\bgzip\b/.test(headers['accept-encoding'] ?? '');
    const common = { 'cache-control': 'no-cache', etag: file.etag, vary: 'accept-encoding' };
    if (headers['if-none-match'] === file.etag) response.writeHead(304, common).end();
    else
      response
        .writeHead(200, {
          ...common,
          'content-type': file.type,
          ...(isZipped && { 'content-encoding': 'gzip' }),
        })
        .end(isZipped ? file.zipped : file.plain);
    return true;
  }
}
