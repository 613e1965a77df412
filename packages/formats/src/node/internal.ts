// For the other clsts packages of the same version. Any release may change it.

export { type Destination, findDestination, refuseInputs, STANDARD_OUTPUT } from "./destination.js";
export { examine, identityOf } from "./file-identity.js";
export { isFolder } from "./is-folder.js";
export { refuseOtherKind } from "./other-kind.js";
export { reopener } from "./reopen.js";
export { undoOnExit } from "./undo-on-exit.js";
export { writeAt } from "./write-at.js";
export { writeFailure } from "./write-failure.js";
export { writeWithHeader } from "./write-output.js";
