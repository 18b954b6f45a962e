// What the package internal/web has written into the page about the site that it came with.
const { version = '', engineBytes } = document.documentElement.dataset;

/** Whether this is the pocket, whose engine runs on the device and has no server. */
export const isPocket: boolean = engineBytes !== undefined;
export const engineSize: number = Number(engineBytes);
/** The address of the site's folder. */
export const home: URL = new URL('.', location.href);

/** The address of one of this version's files, such as engine.js. */
export function ownFile(name: string): string {
  return new URL(name.replace('.', `-${version}.`), home).href;
}

/** Has the browser keep the site for when there is no signal. It gives nothing if the browser will not. */
export async function keepSite(): Promise<ServiceWorkerRegistration | undefined> {
  // Browsers offer this only over HTTPS, and on the device's own address.
  return navigator.serviceWorker?.register('offline.js').catch(() => undefined);
}
