// `clsts/scorers`: what a plugin's author needs.
export type { Matrix } from "@clsts/kernels";
export * from "@clsts/scorers";
export * from "@clsts/scorers/conformance";
export type { Token } from "@clsts/text";
