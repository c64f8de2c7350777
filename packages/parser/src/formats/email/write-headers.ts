import type { Address, Email } from "postal-mime";
import { labelled, singleLine } from "../../model/markdown/index.ts";

/** The headers that a mail program shows. The date stays as it was sent, in the sender's zone. */
export function writeHeaders(email: Email): string {
  const headers = {
    From: addresses(email.from && [email.from]),
    To: addresses(email.to),
    Cc: addresses(email.cc),
    Bcc: addresses(email.bcc),
    "Reply-To": addresses(email.replyTo),
    Date: email.headers.find(({ key }) => key === "date")?.value,
    Subject: email.subject,
  };
  return Object.entries(headers)
    .map(([name, value = ""]) => [name, singleLine(value)])
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}: ${value}`)
    .join("\n");
}

function addresses(list: readonly Address[] = []): string {
  return list
    .map(({ name, address, group }) => {
      if (group) return labelled(name, addresses(group)) || name;
      return name && address && name !== address ? `${name} <${address}>` : address || name;
    })
    .join(", ");
}
