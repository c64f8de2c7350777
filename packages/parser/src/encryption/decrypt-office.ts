import officeCrypto from "officecrypto-tool";
import { cannotDecrypt, passwordMissing, passwordWrong } from "../file-errors.ts";

/** Office encrypts a file that is only write-protected with this, and opens it without asking. */
const BUILT_IN_PASSWORD = "VelvetSweatshop";

/** Decrypts a compound file: an Office Open XML package (agile or standard), DOC, PPT or XLS. */
export async function decryptOffice(bytes: Buffer, password: string | undefined): Promise<Buffer> {
  for (const candidate of password ? [password, BUILT_IN_PASSWORD] : [BUILT_IN_PASSWORD]) {
    try {
      return await officeCrypto.decrypt(bytes, { password: candidate });
    } catch (error) {
      const isWrong = error instanceof Error && /password is incorrect/i.test(error.message);
      if (!isWrong) throw cannotDecrypt(error);
    }
  }
  throw password ? passwordWrong() : passwordMissing();
}
