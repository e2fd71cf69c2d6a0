import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/files';
import { freePorts, json, launch } from '../support/program';
import { waitFor } from '../support/waiting';
import { chromiumForFile, PLAIN_HOST, servedHost } from './setting';

const openTab = chromiumForFile();

/** nginx with TLS, and the block that the hosting page gives. The site has a rule of its own for scripts, and calls the host from another address of loopback. */
async function startNginx(port, webPort) {
  const folder = scratchFolder();
  const certificate = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${PLAIN_HOST} -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem`;
  execFileSync('openssl', certificate.split(' '), { cwd: folder, stdio: 'ignore' });
  const [, location] = /```nginx\n([^`]*)```/.exec(fs.readFileSync('docs/hosting.md', 'utf8'));
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  fs.writeFileSync(
    path.join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log access.log; ${temporary.join(' ')} proxy_bind 127.0.0.2;
      server { listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        location ~* \\.(js|css)$ { return 404; }
        ${location.replace(':2280', `:${webPort}`)} } }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  onTestFinished(() => void nginx.kill());
  await waitFor(async () => {
    const probe = net.connect(port, '127.0.0.1');
    await once(probe, 'connect');
    probe.destroy();
  }, 50);
  return path.join(folder, 'access.log');
}

test('behind nginx with TLS and a sub-path, a phone plays through a restart, under its own address', async () => {
  const [port] = await freePorts(1);
  const url = `https://${PLAIN_HOST}:${port}/tenfold/`;
  const server = await servedHost(`--public-url ${url} --trust-proxy`);
  const accessLog = await startNginx(port, server.webPort);
  expect(server.link.startsWith(`${url}#`)).toBe(true);

  const tab = await openTab('phone', { ignoreHTTPSErrors: true });
  await tab.join(server.link, 'Gran');
  await tab.tapText('Zero to 100');
  await tab.tapText('Start the game');
  await tab.tapSpace(4, 1);
  await tab.sees('Left 99');
  expect(json('host who', { home: server.home })).toMatchObject([{ name: 'Gran', address: '127.0.0.1' }]);
  const [cookie] = await tab.context.cookies();
  expect(cookie).toMatchObject({
    path: expect.stringMatching(/^\/tenfold\/\w{8}$/),
    secure: true,
    httpOnly: true,
  });

  await server.stop('SIGTERM');
  await tab.showsStatus('Reconnecting');
  await server.start();
  await tab.button('help').waitFor();
  await tab.tapSpace(5, 1);
  await tab.sees('Left 98');
  const logged = fs.readFileSync(accessLog, 'utf8');
  expect(logged).toMatch(/\/tenfold\/\w{8}\/play/);
  for (const secret of [server.link.split('#')[1], cookie.value]) expect(logged).not.toContain(secret);
});

test('from the menu, friends in another city come through a proxy, and a wrong address is doubted', async () => {
  const home = scratchFolder();
  const [port, sshPort, webPort] = await freePorts(3);
  const hosting = { address: '', port: sshPort, webPort };
  fs.writeFileSync(path.join(home, 'preferences.json'), JSON.stringify({ version: 1, name: 'Ann', hosting }));
  const accessLog = await startNginx(port, webPort);
  const env = { NODE_EXTRA_CA_CERTS: path.join(path.dirname(accessLog), 'cert.pem') };
  const owner = launch('', { home, env, size: [100, 30] });
  for (const label of ['Play with friends', 'Friends are', 'Zero to 100 with friends'])
    await owner.choose(label);
  owner.send(`127.0.0.1:${port}/other\r`);
  await owner.sees('It answers with the error 404');
  await owner.act('n');
  await owner.choose('Tunnel');
  owner.send(`127.0.0.1:${port}/tenfold\r`);
  await owner.sees(/Tunnel +127.0.0.1:\d+\/tenfold/);
  await owner.choose('Zero to 100 with friends');
  const [link] = /https\S+#\S+/.exec(await owner.sees(/Ann, you[\s\S]*ssh -t/));

  const tab = await openTab('phone', { ignoreHTTPSErrors: true });
  await tab.join(link, 'Mum');
  await owner.sees('Seat 2:  Mum');
  const other = await openTab('phone', { ignoreHTTPSErrors: true });
  await other.join(link, 'Mum');
  await other.tapButton('Yes, I am Mum');
  await owner.sees(`shows ${await other.page.locator('#code:not(:empty)').textContent()}`);
  // Like a person, the owner tries again if told to compare the number first.
  await expect
    .poll(() => (owner.text.includes('Is that Mum?') ? owner.press('y') : 'done'), { interval: 500 })
    .toBe('done');
  await other.sees('Mum, you');
});
