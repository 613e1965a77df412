/** The space of the shipped packs, in which all the weights here were learned. They fit no other. */
export const SHIPPED_SPACE = "clsts-e7a3f958333c";
