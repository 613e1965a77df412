// Fields that are a name after a sign.
import { type Syntax, scan } from "./syntax.js";

/** Ruby and Rails: `%{name}` and `%<name>d`. */
export const ruby: Syntax = {
  sign: /%\{\w+\}|%<\w+>[-+#0\d.]*[a-z]/,
  read: (text) =>
    scan(text, /%%(?=\{)|%\{([^{}]+)\}|%<(\w+)>[-+ #0\d.]*[a-zA-Z]/g, ([, plain, typed]) =>
      (plain ?? typed) ? { name: `%{${plain ?? typed}}` } : undefined,
    ),
};

/** The shell, Dart and Kotlin: `$name` and `${name}`. "US$", "$5" and a lone "${price}" may be money. */
export const dollar: Syntax = {
  isAmbiguous: true,
  // In "$tNotify", a code of one letter stands before a word.
  sign: /(?<![\w$%])\$(?![a-z][A-Z\d])[A-Za-z_]\w/,
  read: (text) =>
    scan(text, /\$\{([\w.]+)\}|(?<![\d$])\$([A-Za-z_]\w+)/g, ([, braced, bare]) => ({
      name: `$${braced ?? bare}`,
    })),
};

/** Browser extensions: `$NAME$` in any case, `$1`, and `$$` for a dollar. */
export const extension: Syntax = {
  read: (text) =>
    scan(text, /\$([\w@]+)\$|\$([1-9])|\$\$+/g, ([written, name, position]) => {
      if (name) return { name: written.toUpperCase(), role: "declared" };
      return position ? { name: written } : undefined;
    }),
};

/** Laravel: `:name`, which `:Name` and `:NAME` print in their own case. */
export const laravel: Syntax = {
  read: (text) =>
    scan(text, /(?<![A-Za-z\d:]):([A-Za-z][A-Za-z_]+)(?![\w:])/g, ([, name]) => ({
      name: `:${name.toLowerCase()}`,
    })),
  sign: /(?<![^\s("']):[a-z][a-z_]+(?![\w:])/,
};
