// What `instantiate` gives each module beside its memory.

/** Where this thread's room in the word table starts. */
export declare const room: i32;

// The runtime's own, so that a result equals its twin's to the bit.
export declare function exp(power: f64): f64;
export declare function log(value: f64): f64;
