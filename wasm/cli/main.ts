import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { InputError } from '../errors.js';

const badInput = 2;

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const program = new Command('povcast').description(description).version(version).exitOverride();
const tools = import.meta.glob<{ addCommands: (program: Command) => void }>('./*-commands.ts', {
  eager: true,
});
for (const tool of Object.values(tools)) tool.addCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : badInput;
  } else if (error instanceof InputError) {
    console.error(`error: ${error.message}`);
    process.exitCode = badInput;
  } else {
    throw error;
  }
}
