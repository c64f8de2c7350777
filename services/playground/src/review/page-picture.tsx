import { AttacheError } from "@attache/client";
import type { Box } from "@attache/protocol/core";
import zoomInIcon from "@lucide/icons/icons/zoom-in";
import zoomOutIcon from "@lucide/icons/icons/zoom-out";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../controls/button.tsx";
import { centreInPanel } from "../controls/centre-in-panel.ts";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Pager } from "../controls/pager.tsx";
import { PanelBody } from "../controls/panel.tsx";
import { Spinner } from "../controls/placeholder.tsx";
import { useLoad } from "../controls/use-load.ts";
import { useSession } from "../session/session.ts";

interface PagePictureProps {
  batchId: string;
  file: number;
  pageCount: number;
  /** Where the passage is. Another location turns the page. */
  location: { page?: number; boxes?: Box[] } | null | undefined;
}

const percent = (share: number) => `${share * 100}%`;

/** A page of the original, with the passage boxed. A canvas needs no URL, and so no key in one. */
export function PagePicture({ batchId, file, pageCount, location }: PagePictureProps): VNode {
  const { batches } = useSession().client;
  const [turned, setTurned] = useState<{ from: unknown; page: number }>();
  const [isZoomed, setZoomed] = useState(false);
  const opensAt = location?.boxes?.[0]?.page ?? location?.page ?? 1;
  const page = turned && turned.from === location ? turned.page : opensAt;
  const { value, error, isLoading } = useLoad(
    async (signal) => createImageBitmap(await batches.page(batchId, file, page, { signal })),
    [batches, batchId, file, page],
  );
  const picture = isLoading ? undefined : value;
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    if (picture) canvas.current?.getContext("2d")?.drawImage(picture, 0, 0);
    return () => picture?.close();
  }, [picture]);
  useLayoutEffect(
    () => centreInPanel(canvas.current?.nextElementSibling),
    [picture, location, isZoomed],
  );

  return (
    <section class="pane original" aria-label="The original page">
      <div class="pane-bar row">
        <h4 class="grow">On the page</h4>
        <Pager
          noun="Page"
          at={page - 1}
          count={pageCount}
          onMove={(at) => setTurned({ from: location, page: at + 1 })}
        />
        <IconButton
          label={isZoomed ? "Zoom out" : "Zoom in"}
          icon={isZoomed ? zoomOutIcon : zoomInIcon}
          onClick={() => setZoomed(!isZoomed)}
        />
      </div>
      <PanelBody>
        {error instanceof AttacheError && error.code === "encrypted" ? (
          <small>
            This locked PDF cannot be drawn, because its password is not kept. Download the original
            to see it.
          </small>
        ) : (
          <ErrorNotice error={error} />
        )}
        {isLoading && <Spinner />}
        {picture && (
          <div class="sheet-of-paper" role="img" aria-label={`Page ${page}`} data-zoomed={isZoomed}>
            <canvas ref={canvas} width={picture.width} height={picture.height} />
            {location?.boxes
              ?.filter((box) => box.page === page)
              .map(({ x, y, width, height }, at) => (
                <div
                  key={at}
                  class="box"
                  style={{
                    left: percent(x),
                    top: percent(y),
                    width: percent(width),
                    height: percent(height),
                  }}
                />
              ))}
          </div>
        )}
      </PanelBody>
    </section>
  );
}
