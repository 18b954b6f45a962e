// The service worker, which keeps one whole version of the site for when there is no signal.

declare const self: ServiceWorkerGlobalScope;

/** The package internal/web writes this before the script, so each version has a worker of its own. */
declare const site: {
  version: string;
  isPocket: boolean;
  files: { name: string; integrity?: string }[];
};

/** A served page waits this many milliseconds for its server, before it opens as it was kept. */
const patience = 4000;

// Several sites can share an origin, so each has its address in the names of its caches.
const home = self.registration.scope;
const cacheName = `${home} ${site.version}`;

async function fetchFile(address: string, integrity?: string): Promise<Response> {
  // A file that has its version in its name may be here already, from the page's own download.
  const downloaded = integrity && (await caches.match(address));
  const response = downloaded || (await fetch(address, { integrity, cache: 'no-cache' }));
  if (!response.ok) {
    throw new Error(`${address} cannot be fetched.`);
  }
  return response;
}

/** Some hosts add to a page, so it is known by its version and not by a checksum. */
async function fetchPage(): Promise<Response> {
  const response = await fetchFile(`${home}index.html`);
  const text = await response.text();
  if (!text.includes(site.version)) {
    throw new Error('The page is of another version.');
  }
  // Browsers refuse to open a kept page that came by a redirect, so this is a copy.
  return new Response(text, { headers: response.headers });
}

/** The page is stored last, so it stands for all the files. */
async function isKept(): Promise<boolean> {
  return (await caches.match(home, { cacheName })) !== undefined;
}

/** If any file is missing or of another version, this fails, and the worker before goes on. */
async function keepSite(): Promise<void> {
  const page = await fetchPage();
  const cache = await caches.open(cacheName);
  for (const { name, integrity } of site.files) {
    await cache.put(home + name, await fetchFile(home + name, integrity));
  }
  await cache.put(home, page);
  // A version that takes over drops all others, even one that is still being fetched.
  if (!(await isKept())) {
    throw new Error('The files were dropped while they were being stored.');
  }
  if (!site.isPocket) {
    await self.skipWaiting();
  }
}

/** Stores the site again if its files are gone, since any page of the domain can clear them. */
async function mendSite(): Promise<void> {
  if (!(await isKept())) {
    await keepSite();
    await caches.delete(`${home} download`);
  }
}

async function dropOtherVersions(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${home} `) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function keptFirst(address: string, request: Request): Promise<Response> {
  return (await caches.match(address, { cacheName })) ?? fetch(request);
}

async function serverFirst(request: Request): Promise<Response> {
  const tooSlow = new Promise<undefined>((resolve) => setTimeout(resolve, patience));
  const response = await Promise.race([fetch(request).catch(() => undefined), tooSlow]);
  return response && response.status < 500 ? response : keptFirst(home, request);
}

self.addEventListener('install', (event) => event.waitUntil(keepSite()));
self.addEventListener('activate', (event) => event.waitUntil(dropOtherVersions()));
self.addEventListener('message', (event) => {
  const [reply] = event.ports;
  if (event.data === 'take over') {
    // The pocket's page asks for a new version at a moment when nothing is being played.
    void self.skipWaiting();
  } else if (event.data === 'mend') {
    const answer = (isWhole: boolean) => (): void => reply?.postMessage(isWhole);
    event.waitUntil(mendSite().then(answer(true), answer(false)));
  }
});
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, '');
  if (address === home || address === `${home}index.html`) {
    event.respondWith(site.isPocket ? keptFirst(home, request) : serverFirst(request));
  } else if (site.files.some(({ name }) => address === home + name)) {
    event.respondWith(keptFirst(address, request));
  }
});

export type {};
