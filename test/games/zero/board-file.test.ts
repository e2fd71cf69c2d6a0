import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { loadBoard, parseBoard } from '../../../source/games/zero/board-file';
import { scratchFolder } from '../../support/files';
import { boardFiles } from '../../support/games';

const CLEAN = '3 1 1\n9 8 3\n1 7 6\n';

test.each([
  ['one line', '3 1 1 9 8 3 1 7 6'],
  ['commas and CRLF', '3,1,1\r\n9,8,3\r\n1,7,6\r\n'],
  ['semicolons, trailing separators and CR', '3;1;1;\r9;8;3;;\r1;7;6;\r;;\r'],
  ['tabs and empty lines', '\n3\t1\t1\n\n9\t8\t3\n1\t7\t6'],
  ['Unicode spaces', '3\u00a01\u20031\n9\u30008\u202f3\u20281 7 6'],
  ['quotes', '"3","1","1",""\n\'9\',\'8\',\'3\'\n“1” “7” “6”'],
  ['a row to a cell', '"3,1,1"\n"9,8,3"\n"1,7,6"'],
  ['a UTF-8 mark', `\ufeff${CLEAN}`],
  ['UTF-16LE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['a title and a header', `Board 2\nA,B,C\n${CLEAN}`],
  ['a title that starts with a number', `3x3 test board\n${CLEAN}`],
  ['comments', '# 1 2 3\n3 1 1 # 4\n9 8 3\n1 7 6'],
  ['comments without a space', '#TODO\n#####\n3,1,1,#top\n9,8,3,# N/A\n1,7,6\n## end, at last\n#####'],
  ['a margin of empty cells', ',,,,\n,3,1,1,\n,9,8,3,\n,1,7,6,'],
  ['a list that is wrapped', '3,1,1,9,\n8,3,1,\n7,6'],
  ['decimals', '3.0 1.0 1.00\n9 8 3\n1 7 6'],
  ['bare digits', 'Mine\n311\n983\n176\n'],
])('reads %s', (_, file) => {
  expect(parseBoard(Buffer.from(file))).toEqual([3, 1, 1, 9, 8, 3, 1, 7, 6]);
});

test.each(
  [
    ['1 2\n3 0', 'line 2, column 3: "0" is not'],
    ['1 2\n10 4', 'line 2, column 1: "10" is not'],
    ['1 2\n3 x', 'line 2, column 3: "x" is not'],
    ['1 2\n3 4.5', '"4.5" is not'],
    ['1 2\n3 -4', '"-4" is not'],
    ['"1,5",2\n3', '"1,5" is not'],
    ['1 2\n3 \x1b[2J', '"\\u{1b}[2J" is not'],
    ['1,2\n3,,4', 'line 2, column 4: an empty cell'],
    ['1,"",2\n3,4', 'line 1, column 6: an empty cell'],
    ['1\t\t2\n3\t4', 'line 1, column 4: an empty cell'],
    ['3,1,1\n9,8,3\n,7,6', 'line 3, column 2: an empty cell comes before'],
    ['3,1,1\n9,8,\n1,7,6', 'line 2, column 3: an empty cell comes after'],
    ['3\t1\t1\n\t8\t3\n1\t7\t6', 'line 2, column 2: an empty cell comes before'],
    ['"",1,1\n9,8,3\n1,7,6', 'line 1, column 4: an empty cell comes before'],
    ['3,1,#N/A\n9,8,#N/A\n#N/A,#N/A,#N/A', 'line 1, column 5: "#N/A" is not'],
    ['#REF!,#REF!\n3,1\n9,8', 'line 1, column 1: "#REF!" is not'],
    ['3 1\n9 8\n#DIV/0! #DIV/0!', 'line 3, column 1: "#DIV/0!" is not'],
    ['"3";"1";"#NV"\n9;8;#NV', 'line 1, column 9: "#NV" is not'],
    ['3\t1\t#¿NOMBRE?\n9\t8', '"#¿NOMBRE?" is not'],
    ['3,1,###\n9,8,###\n###,###,###', 'line 1, column 5: "###" is not'],
    ['311\n98\n176', 'line 2, column 1: "98"'],
    ['311\n903\n176', 'line 2, column 2: "0"'],
    ['1 2 3 4 5', '5 numbers do not make a square. The nearest are 4 (2x2) and 9 (3x3).'],
    ['l 1 1\n9 8 3\n1 7 6', '"l" (line 1, column 1) was read as a title'],
    ['', 'it has 0 numbers'],
    ['"1 2","3 4"', 'line 1, column 1: "1 2" is not'],
    ['7', 'the smallest board has 4'],
    ['1 '.repeat(101 * 101), 'the largest board has 10000'],
  ].map(([file, cause]) => [cause, file]),
)('refuses with %s', (cause, file) => {
  expect(() => parseBoard(Buffer.from(file))).toThrow(cause);
});

test('names the file, and refuses one past 1 MB', () => {
  const file = path.join(scratchFolder(), 'big.txt');
  fs.writeFileSync(file, CLEAN.padEnd(2 ** 20));
  expect(loadBoard(file, boardFiles)).toHaveLength(9);
  fs.appendFileSync(file, ' ');
  expect(() => loadBoard(file, boardFiles)).toThrow(`${file}: it is larger than the limit of 1 MB.`);
});

test.each([
  ['small', 25],
  ['classic', 100],
  ['large', 400],
])('the bundled board %s has %i spaces', (name, count) => {
  expect(loadBoard(name, boardFiles)).toHaveLength(count);
});
