export { codeBlock } from "../../model/markdown/blocks.ts";
