export { type ConformanceOptions, checkConformance, type Violation } from "./conformance.js";
