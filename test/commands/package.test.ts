import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CLI } from '../support/program';

test('the license of every bundled package is beside the program', () => {
  const text = fs.readFileSync(path.join(path.dirname(fs.realpathSync(CLI)), 'LICENSES.txt'), 'utf8');
  const sections = text.split(/^===== /m).slice(1);
  const nameOf = (section) => section.split(' ', 1)[0];
  expect(sections.map(nameOf)).toEqual(
    expect.arrayContaining(['ink', 'ssh2', 'asn1', 'yoga-layout', '@noble/hashes']),
  );
  expect(sections.map(nameOf)).not.toContain('vitest');
  const grant = /permission|permitted|free to/i;
  expect(sections.filter((section) => !grant.test(section)).map(nameOf)).toEqual([]);
});
