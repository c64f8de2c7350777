import type { Answer, Question } from "@attache/client";
import { describeLocation } from "@attache/protocol/core";
import noteIcon from "@lucide/icons/icons/message-square";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SentDrawer } from "../batches/sent-drawer.tsx";
import { Button } from "../controls/button.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Icon } from "../controls/icon.tsx";
import { Warnings } from "../controls/warnings.tsx";
import { isCorrected } from "../grid/answer-table.ts";
import { MARKS, Status } from "../grid/marks.tsx";
import { inPageWords } from "../in-page-words.ts";
import { Correction, FindingDetail } from "./finding-detail.tsx";
import { type Choosing, QuoteList } from "./quote-list.tsx";
import type { Reviewing } from "./use-review.ts";

interface AnswerDetailProps extends Choosing {
  batchId: string;
  question: Question;
  answer: Answer;
  review: Reviewing;
}

function UnreadList({ unread = [] }: Pick<Answer, "unread">): VNode | null {
  if (unread.length === 0) return null;
  return (
    <div class="stack tight">
      <h4>Not read by the model</h4>
      <ul class="unread" aria-label="Not read by the model">
        {unread.map(({ location, reason }, at) => (
          <li key={at}>
            <strong>{describeLocation(location) || "Part of the file"}</strong>:{" "}
            {inPageWords(reason)}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** All that an answer's line holds, with a person's word first. */
export function AnswerDetail(props: AnswerDetailProps): VNode {
  const { batchId, question, answer, review, ...choosing } = props;
  const { status, suggested, candidates = [], error } = answer;
  const [showsSent, setShowsSent] = useState(false);
  return (
    <>
      {isCorrected(answer) && (
        <Correction value={answer.review?.answer} question={question}>
          <Status mark="corrected" />
        </Correction>
      )}
      {answer.review?.note && (
        <p class="notice plain note" dir="auto">
          <Icon shape={noteIcon} /> {answer.review.note}
        </p>
      )}
      <div class="stack" data-aside={isCorrected(answer)}>
        {isCorrected(answer) && <h4>The model's answer</h4>}
        <ErrorNotice error={error} />
        {!error && (
          <FindingDetail finding={answer} question={question} {...choosing}>
            <Status mark={status} />
            {answer.review?.confirmed && !isCorrected(answer) && <Status mark="confirmed" />}
          </FindingDetail>
        )}
      </div>
      {suggested && (
        <QuoteList
          label="Suggested: a passage that holds this answer"
          quotes={[suggested]}
          {...choosing}
        />
      )}
      {MARKS[status].meaning && <small>{MARKS[status].meaning}</small>}
      {candidates.map((finding, at) => (
        <div key={at} class="stack" data-aside>
          <h4>{status === "conflict" ? `Answer ${at + 1}` : "Set aside"}</h4>
          <FindingDetail {...{ finding, question }} {...choosing}>
            <Button
              look="quiet"
              onClick={() => review.save({ answer: finding.answer, confirmed: true })}
            >
              Use this answer
            </Button>
          </FindingDetail>
        </div>
      ))}
      <UnreadList unread={answer.unread} />
      <Warnings warnings={answer.warnings ?? []} />
      <small>
        <button type="button" class="link" onClick={() => setShowsSent(true)}>
          What was sent
        </button>
        {answer.model && ` to ${answer.model}`}
      </small>
      {showsSent && (
        <SentDrawer
          batchId={batchId}
          customId={answer.custom_id}
          title={`Sent about ${answer.file}`}
          onClose={() => setShowsSent(false)}
        />
      )}
    </>
  );
}
