import { Failure } from '../api/failure';

/** A backup has one line for each table, and that line starts with the table's name. */
const tableLine = /[\r\n]\{\s*"table":\s*\{\s*"name":\s*("(?:[^"\\]|\\.)*")/g;

/** The names of the tables in a backup. Whether the file is sound is for the server to say. */
export function tablesIn(backup: string): string[] {
  try {
    return [...backup.matchAll(tableLine)].map(([, name]) => JSON.parse(name ?? ''));
  } catch {
    return [];
  }
}

/** Reads a backup as the server will. Unlike `file.text()`, this heeds the mark of a file in UTF-16. */
export function textOf(backup: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Failure({ plain: 'The file cannot be read.' }));
    reader.readAsText(backup);
  });
}
