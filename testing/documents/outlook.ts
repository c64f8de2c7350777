import { CFB } from "xlsx";

/** By tag, such as `0037001F`: the property's id and then its type. */
export interface OutlookProperties {
  [tag: string]: string | number | Buffer | OutlookItem;
}

export interface OutlookItem {
  properties: OutlookProperties;
  recipients?: OutlookProperties[];
  attachments?: OutlookProperties[];
}

/** An Outlook `.msg` file ([MS-OXMSG]). */
export function outlookOf(message: OutlookItem): Buffer {
  const file = CFB.utils.cfb_new();
  function add(folder: string, item: OutlookItem, headerBytes: number): void {
    const fixed = [Buffer.alloc(headerBytes)];
    for (const [tag, value] of Object.entries(item.properties)) {
      const path = `${folder}/__substg1.0_${tag}`;
      if (typeof value === "number") {
        fixed.push(Buffer.from(Uint32Array.of(Number(`0x${tag}`), 0, value, 0).buffer));
      } else if (typeof value === "string") {
        CFB.utils.cfb_add(file, path, Buffer.from(value, "utf16le"));
      } else if (Buffer.isBuffer(value)) CFB.utils.cfb_add(file, path, value);
      else add(path, value, 24);
    }
    CFB.utils.cfb_add(file, `${folder}/__properties_version1.0`, Buffer.concat(fixed));
    for (const [kind, list = []] of [
      ["recip", item.recipients],
      ["attach", item.attachments],
    ] as const) {
      for (const [index, properties] of list.entries()) {
        add(`${folder}/__${kind}_version1.0_#0000000${index}`, { properties }, 8);
      }
    }
  }
  add("", message, 32);
  return Buffer.from(CFB.write(file, { type: "buffer" }));
}
