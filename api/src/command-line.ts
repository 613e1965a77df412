import { createProgram } from "../../packages/cli/src/program.js";

type Command = Awaited<ReturnType<typeof createProgram>>;
type Parameter = Command["options"][number] | Command["registeredArguments"][number];

/** Each command with its arguments, flags, choices and defaults. */
export async function reportCommandLine(): Promise<string> {
  const { commands } = await createProgram();
  const blocks = commands.flatMap((command) => describe(command, "clsts"));
  return `# The command line\n\n\`\`\`\n${blocks.join("\n\n")}\n\`\`\`\n`;
}

function describe(command: Command, parent: string): string[] {
  const name = `${parent} ${command.name()}`;
  const operands = command.registeredArguments.map((argument) => {
    const label = argument.name() + (argument.variadic ? "..." : "");
    return (argument.required ? `<${label}>` : `[${label}]`) + valuesOf(argument);
  });
  const flags = command.options.map(
    (option) => `  ${option.flags}${option.mandatory ? " required" : ""}${valuesOf(option)}`,
  );
  return [
    [[name, ...operands].join(" "), ...flags.sort()].join("\n"),
    ...command.commands.flatMap((child) => describe(child, name)),
  ];
}

/** A default that has a description, such as one thread for each core, depends on the machine. */
function valuesOf({ argChoices, defaultValue, defaultValueDescription }: Parameter): string {
  const choices = argChoices ? ` of ${argChoices.join("|")}` : "";
  if (defaultValue === undefined) return choices;
  return `${choices} = ${defaultValueDescription ?? JSON.stringify(defaultValue)}`;
}
