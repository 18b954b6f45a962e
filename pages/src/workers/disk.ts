// The pocket's tables in IndexedDB. The names here are the stored format, and internal/store/memstore fills it.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

export interface Item {
  table: number;
  number: number;
  request: string;
  data: Uint8Array;
}

interface Stored extends DBSchema {
  items: { key: [number, number]; value: Item };
  /** It counts the writes, so that an engine can tell whether another has written since it read. */
  counts: { key: 'writes'; value: number };
}

type Work<T> = (database: IDBPDatabase<Stored>) => Promise<T>;

function connect(name: string, terminated: () => void): Promise<IDBPDatabase<Stored>> {
  return openDB<Stored>(name, 1, {
    upgrade(database) {
      database.createObjectStore('items', { keyPath: ['table', 'number'] });
      database.createObjectStore('counts');
    },
    terminated,
  });
}

export class Disk {
  /** It ends once the latest write has, however that went. */
  idle: Promise<unknown> = Promise.resolve();
  private writes = 0;
  private connection?: IDBPDatabase<Stored>;

  constructor(
    private readonly name: string,
    private readonly overtaken: () => void,
  ) {}

  /**
   * An iPhone cuts the connection while the page is out of sight, so work that fails is tried once more on a new one.
   * The count of writes keeps a write from being made twice.
   */
  private use<T>(work: Work<T>): Promise<T> {
    return this.attempt(work).catch(() => this.attempt(work));
  }

  private async attempt<T>(work: Work<T>): Promise<T> {
    this.connection ??= await connect(this.name, () => this.disconnect());
    try {
      return await work(this.connection);
    } catch (thrown) {
      this.disconnect();
      throw thrown;
    }
  }

  private disconnect(): void {
    this.connection?.close();
    this.connection = undefined;
  }

  /** It writes nothing, so a full device can still open its tables and save backups of them. */
  readAll(): Promise<Item[]> {
    return this.use(async (database) => {
      const reading = database.transaction(['items', 'counts']);
      this.writes = (await reading.objectStore('counts').get('writes')) ?? 0;
      return reading.objectStore('items').getAll();
    });
  }

  /** Keeps all the items or none, and ends only once they are on the disk. One with no data is removed. */
  write(items: Item[]): Promise<void> {
    const writing = this.store(items);
    this.idle = writing.catch(() => undefined);
    return writing;
  }

  private store(items: Item[]): Promise<void> {
    return this.use(async (database) => {
      const writing = database.transaction(['items', 'counts'], 'readwrite', { durability: 'strict' });
      const [counts, store] = [writing.objectStore('counts'), writing.objectStore('items')];
      const change = async (): Promise<unknown> => {
        const writes = (await counts.get('writes')) ?? 0;
        // The engine still has the tables in memory, so it goes on, and backups can be saved.
        if (writes < this.writes) {
          throw new DOMException('The browser has cleared the storage.', 'ClearedError');
        }
        if (writes > this.writes) {
          this.overtaken();
          throw new DOMException('Another tab has written.', 'OvertakenError');
        }
        try {
          const changes = items.map((item) =>
            item.data.length > 0 ? store.put(item) : store.delete([item.table, item.number]),
          );
          return Promise.all([...changes, counts.put(writes + 1, 'writes')]);
        } catch (thrown) {
          // A request that cannot even be made leaves the transaction open, with those before it.
          writing.abort();
          throw thrown;
        }
      };
      // When a transaction fails, its own error names the cause, and its requests only say that they were stopped.
      const [changed, done] = await Promise.allSettled([change(), writing.done]);
      for (const outcome of [changed, done]) {
        if (outcome.status === 'rejected') {
          throw writing.error ?? outcome.reason;
        }
      }
      this.writes++;
    });
  }
}
