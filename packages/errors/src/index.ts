export { assertHeapRoom } from "./heap-room.js";
export { codeOf, type InputError, inputError } from "./input-error.js";
