/** A browser's storage of small texts. If that is blocked or full, they last until the page is closed. */
class Texts {
  private readonly unstored = new Map<string, string>();

  /** Even naming a storage that is blocked throws, so it comes as a function. */
  constructor(private readonly storage: () => Storage) {}

  get(key: string): string | null {
    try {
      return this.unstored.get(key) ?? this.storage().getItem(key);
    } catch {
      return null;
    }
  }

  set(key: string, text: string): void {
    try {
      this.storage().setItem(key, text);
      this.unstored.delete(key);
    } catch {
      this.unstored.set(key, text);
    }
  }

  remove(key: string): void {
    this.unstored.delete(key);
    if (this.get(key) !== null) {
      this.storage().removeItem(key);
    }
  }
}

export const onDevice: Texts = new Texts(() => localStorage);
export const inTab: Texts = new Texts(() => sessionStorage);
