// What the browser has agreed to keep: the site itself, and the tables.
import { signal } from '@preact/signals';
import { home, keepSite } from '../app/site';
import { type Program, programAddress } from './program';

/** Whether the site opens with no signal. It is undefined while it is being stored. */
export const isKept = signal<boolean | undefined>(undefined);
/** Whether the browser has promised not to clear the tables away by itself. It is undefined until it answers. */
export const isPersistent = signal<boolean | undefined>(undefined);
/** A new version that is stored whole, and waits for a restart. */
export const newVersion = signal<ServiceWorker | undefined>(undefined);
/** The browser's own way to install the site, if it has one. */
export const installer = signal<{ prompt(): Promise<unknown> } | undefined>(undefined);

export function isInstalled(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}

export async function askToPersist(): Promise<void> {
  isPersistent.value = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export function watchInstalling(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installer.value = event as Event & { prompt(): Promise<unknown> };
  });
  // Browsers are readier to keep the storage of a site that is installed.
  addEventListener('appinstalled', askToPersist);
}

export function restartAs(version: ServiceWorker): void {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  version.postMessage('take over');
}

/** The registration from an earlier visit. Another site's, further up the path, does not count. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  return registration?.scope === home.href ? registration : undefined;
}

/** The version that was stored during an earlier visit, and has not been started yet. */
export async function waitingVersion(): Promise<ServiceWorker | undefined> {
  const registration = await ownRegistration();
  return (registration && navigator.serviceWorker.controller && registration.waiting) ?? undefined;
}

/** Leaves the program where the service worker will find it, so that it is downloaded only once. */
async function handOver(program: Program): Promise<void> {
  const kept = await caches.match(programAddress);
  if (!kept) {
    const cache = await caches.open(`${home.href} download`);
    await cache.put(programAddress, new Response(program));
  }
}

/** Has a version fetch its files again if they are gone, and gives whether it then has them. */
function mend(version: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  version.postMessage('mend', [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

function watchVersions(registration: ServiceWorkerRegistration): void {
  const update = async (): Promise<void> => {
    const { installing, waiting, active } = registration;
    newVersion.value = (active && waiting) ?? undefined;
    for (const worker of [installing, waiting]) {
      worker?.addEventListener('statechange', update);
    }
    if (active) {
      isKept.value = await mend(active);
    } else {
      isKept.value = installing || waiting ? undefined : false;
    }
  };
  registration.addEventListener('updatefound', update);
  void update();
}

/** Stores the site, and then watches for new versions of it. */
export async function keepPocket(program: Program): Promise<void> {
  // If this fails, the service worker fetches the program itself.
  await handOver(program).catch(() => undefined);
  // Registering again would wait for the browser's look for a new version, which hangs on a weak signal.
  const registration = (await ownRegistration()) ?? (await keepSite());
  if (registration) {
    watchVersions(registration);
  } else {
    isKept.value = false;
  }
}
