import { codeOf } from "@clsts/errors";

const PROBLEMS = new Map([
  ["ENOENT", "there is no such file or folder. Check the path."],
  ["ENOTDIR", "a part of the path is not a folder. Check the path."],
  ["EISDIR", "it is a folder. Name a file in it."],
  ["EACCES", "permission is denied."],
  ["EPERM", "permission is denied."],
  ["EBUSY", "another program has it open. Close it there."],
  ["EROFS", "the file system is read-only."],
  ["ELOOP", "its symbolic links form a loop."],
  ["ENAMETOOLONG", "the name is too long."],
  ["ERR_FS_FILE_TOO_LARGE", "it is larger than 2 GiB."],
]);

/** Why a path is unusable, when the user can mend that; nothing for a fault such as a full disk. */
export function pathProblem(error: unknown): string | undefined {
  return PROBLEMS.get(codeOf(error));
}
