export { serveFolders } from "./serve-folders.ts";
