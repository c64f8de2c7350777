import { type Budget, type Grant, limitsOf, tokensUsedBy } from "../budget.ts";
import { type Counting, together } from "../counting.ts";
import { cutToFit } from "../cut/cut-to-fit.ts";
import { tokensOf } from "../pieces/piece.ts";
import { Gallery, price } from "./gallery.ts";

/** The most of a cut file's tokens that go to the pictures of its start. */
const PICTURES_SHARE = 0.5;

/** Cuts a file that is cut anyway a little earlier, so that the start keeps its pictures. */
function* makeRoom(grant: Grant, budget: Budget, gallery: Gallery): Counting<void> {
  const { fit, excerpt } = grant;
  if (!fit.view.cut || fit.pictures.length === 0) return;
  const least = Math.max(
    (yield* excerpt.measureEmpty()).tokens * 2,
    fit.tokens * (1 - PICTURES_SHARE),
  );
  let left = fit.tokens;
  for (const place of fit.pictures) {
    const before = place.offset / excerpt.charactersPerToken;
    const spare = left - Math.max(least, before);
    left -= tokensOf(gallery.take(price(grant, [place], budget.pictures), spare));
  }
  if (left < fit.tokens) grant.fit = (yield* cutToFit(excerpt, left)).full;
}

/** Attaches the pictures of the text that is shown, from the start. No whole text is cut for one. */
export function* attachInOrder(grants: Grant[], budget: Budget): Counting<void> {
  if (!budget.pictures) return;
  const reserved = new Gallery(budget.pictures);
  yield* together(grants.map((grant) => makeRoom(grant, budget, reserved)));
  const { room, perFile } = limitsOf(grants, budget);
  const gallery = new Gallery(budget.pictures);
  for (const grant of grants) {
    const left = Math.min(room - tokensUsedBy(grants), perFile - grant.fit.tokens);
    grant.attached = gallery.take(price(grant, grant.fit.pictures, budget.pictures), left);
  }
}
