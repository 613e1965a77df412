// Words to put before a contender's command.

/** A checker exits with 1 if it has findings. */
export const ALLOWING_FINDINGS = ["bash", "-c", '"$@"; exit $(($? > 1))', "bash"];

/** The same, and counts the output's lines in place of keeping them. */
export const COUNTING_LINES = ["bash", "-c", '"$@" | wc -l; exit $((PIPESTATUS > 1))', "bash"];

export const TWICE_AT_ONCE = ["sh", "-c", '"$@" >/dev/null & "$@" && wait $!', "sh"];
