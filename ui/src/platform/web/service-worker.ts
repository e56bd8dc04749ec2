/**
 * Fetches every file of one version, each checked against its hash, and then serves those alone. A new version waits
 * until no page uses the old one, or until the player asks for it. So no page ever has files of both.
 */
import { addPlugins, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { unpack } from "./unpack";

/** The few parts of a service worker's scope that are used here. TypeScript cannot load its types beside a page's. */
declare const self: EventTarget & {
  /** The build writes the list in. */
  SITE_FILES: PrecacheEntry[];
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};

addPlugins([
  { cacheWillUpdate: async ({ request, response }) => (request.url.endsWith(".xz") ? unpack(response) : response) },
]);
precacheAndRoute(self.SITE_FILES, { ignoreURLParametersMatching: [/./] });
// The page of the first visit goes offline too, with no reload.
self.addEventListener("activate", () => void self.clients.claim());
self.addEventListener("message", () => void self.skipWaiting());
