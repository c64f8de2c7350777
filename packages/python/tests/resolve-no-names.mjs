// Preloaded into the server, so that a made-up name reaches no name server.
import dns from "node:dns/promises";
import { syncBuiltinESMExports } from "node:module";

dns.lookup = async () => {
  throw Object.assign(new Error("No name resolves in this test."), { code: "ENOTFOUND" });
};
syncBuiltinESMExports();
