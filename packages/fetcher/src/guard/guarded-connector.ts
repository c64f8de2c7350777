import type { LookupAddress } from "node:dns";
import { lookup as systemLookup } from "node:dns/promises";
import type { LookupFunction } from "node:net";
import type { buildConnector } from "undici";
import { proxyConnector } from "./proxy-connector.ts";
import { privateHost, type UrlPolicy } from "./url-policy.ts";

export interface GuardOptions {
  policy: UrlPolicy;
  /** Every address of a name. The default is the system's resolver. */
  lookup?: ((hostname: string) => Promise<LookupAddress[]>) | undefined;
  /** Certificates to trust in place of the system's, as PEM. */
  ca?: string | undefined;
  /** The way to every host that the policy does not exempt by name. */
  proxy?: string | undefined;
}

export type Connector = buildConnector.connector;

/**
 * Connectors whose sockets get their addresses from the very look-up that was checked, so a
 * second DNS answer cannot differ. IP literals are never looked up: `policy.check` judges them.
 */
export function guardedConnector(
  { buildConnector: build, Client }: typeof import("undici"),
  options: GuardOptions,
): (url: URL) => Connector {
  const {
    policy,
    ca,
    proxy,
    lookup = (hostname) => systemLookup(hostname, { all: true }),
  } = options;

  function connectorFor(allows: (address: string) => boolean): Connector {
    const checkedLookup: LookupFunction = (hostname, _options, callback) => {
      lookup(hostname).then(
        (addresses) => {
          const safe = addresses.length > 0 && addresses.every(({ address }) => allows(address));
          callback(safe ? null : privateHost(hostname, "resolves to"), addresses);
        },
        (error) => callback(error, []),
      );
    };
    // With `autoSelectFamily`, Node always asks for the whole list of addresses.
    return build({ lookup: checkedLookup, autoSelectFamily: true, ca });
  }

  /** Behind a proxy, outside names often resolve only there, so no answer is no refusal. */
  async function checkHost(hostname: string): Promise<void> {
    const addresses = await lookup(hostname).catch(() => []);
    if (addresses.every(({ address }) => policy.allowsAddress(address))) return;
    throw privateHost(hostname, "resolves to");
  }

  const exempt = connectorFor(() => true);
  const guarded = proxy
    ? proxyConnector({
        proxy: new URL(proxy),
        newClient: (origin) => new Client(origin),
        checkHost,
        secure: exempt,
      })
    : connectorFor(policy.allowsAddress);
  return (url) => (policy.exempts(url) ? exempt : guarded);
}
