import type { BatchExport, Batches } from "@attache/client";
import { Zip, ZipPassThrough } from "fflate";
import type { VNode } from "preact";
import { formatCost } from "../format.ts";
import { useSession } from "../session/session.ts";
import { DownloadButton } from "./download-button.tsx";

async function zipOf(batches: Batches, { files, collect = [] }: BatchExport): Promise<Blob> {
  const parts: Blob[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    parts.push(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  });
  for (const file of [...files, ...collect]) {
    const entry = new ZipPassThrough(`batch/${file.name}`);
    zip.add(entry);
    const reader = batches.download(file).getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read())
      entry.push(read.value);
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  return new Blob(parts);
}

/** A question batch's files, with all that `attache collect` needs to make the table from them. */
export function CollectDownload({ exported }: { exported: BatchExport }): VNode {
  const { batches } = useSession().client;
  const { cost } = exported;
  return (
    <li class="row wrap">
      <div class="grow">
        <p>
          <strong>
            {cost
              ? `About ${formatCost(cost.expected)} at batch prices, and ${formatCost(cost.most)} if every reply is long`
              : "The price of this model is unknown"}
          </strong>
        </p>
        <small>
          Unpack the ZIP, and send the files below to your provider. Then{" "}
          <code>attache collect batch RESULTS</code> checks its results, and writes the table.
        </small>
      </div>
      <DownloadButton
        name="batch.zip"
        label="All as a ZIP"
        look="primary"
        read={() => zipOf(batches, exported)}
      />
    </li>
  );
}
