import { expect, test } from 'vitest';
import { tablesIn } from './backupTables';

test('a backup’s tables are listed by name, and nothing that an entry quotes', () => {
  const lines = [
    { snarl_backup: 2 },
    { table: { name: 'The "Den"', system: 'w20' } },
    { entry: { body: { table: { name: 'inside' } } } },
    { table: { name: 'Friday', system: 'larp' } },
  ];
  expect(tablesIn(lines.map((line) => JSON.stringify(line)).join('\r\n'))).toEqual(['The "Den"', 'Friday']);
});

test('they are listed whatever the line ends and the spacing', () => {
  expect(tablesIn('{"snarl_backup": 2}\r{"table": {"name": "Friday"}}\r')).toEqual(['Friday']);
});
