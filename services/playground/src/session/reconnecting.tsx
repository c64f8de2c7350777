import { AttacheResponseError } from "@attache/client";
import type { VNode } from "preact";
import { Spinner } from "../controls/placeholder.tsx";
import { useOutage } from "./outages.ts";

export function Reconnecting(): VNode {
  const outage = useOutage();
  const isServersWord = outage instanceof AttacheResponseError && outage.requestId !== null;
  return (
    <div class="reconnecting" role="status">
      {outage && (
        <p class="notice warning">
          <Spinner /> {isServersWord ? outage.message : "The server is out of reach."} Reconnecting…
        </p>
      )}
    </div>
  );
}
