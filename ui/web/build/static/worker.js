// Keeps one whole version of the app, so that it starts with no network.
// The build puts VERSION, and FILES with each file's hash, above this line.
const family = `beaver-gang ${registration.scope} `;
const own = family + VERSION;

// The hash refuses a file of any other version, and then this one is not installed.
async function keep(cache, path) {
  const neverChanges = path.startsWith("files/");
  const get = (cache) => fetch(path, { integrity: FILES[path], cache });
  const response = neverChanges ? (await caches.match(path)) || (await get("default").catch(() => get("reload"))) : await get("reload");
  await cache.put(path, response);
}

addEventListener("install", (event) => event.waitUntil((async () => {
  const cache = await caches.open(own);
  const paths = Object.keys(FILES);
  const fetcher = async () => { while (paths.length) await keep(cache, paths.pop()); };
  await Promise.all([fetcher(), fetcher()]);
})()));

// The page says when: between two sittings.
addEventListener("message", () => skipWaiting());

addEventListener("activate", (event) => event.waitUntil((async () => {
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== own);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
})()));

addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(registration.scope, "").replace(/^(index\.html)?$/, "./");
  if (event.request.method === "GET" && path in FILES) {
    event.respondWith(caches.match(path, { cacheName: own, ignoreVary: true }).then((kept) => kept || fetch(event.request)));
  }
});
