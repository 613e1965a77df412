import { work } from "./work.js";

work().then(
  (results) => console.log(JSON.stringify(results)),
  ({ code, message }) => console.log(JSON.stringify({ code, message })),
);
