import { pino, type Logger } from "pino";
import pretty from "pino-pretty";

/** Logs go to standard error, which leaves standard output to what a command has to say. */
export function createLogger(level: string): Logger {
  if (process.stderr.isTTY) {
    const colorize = process.stderr.hasColors();
    return pino(
      { level, base: null },
      pretty({ destination: 2, sync: true, colorize, translateTime: "SYS:HH:MM:ss" }),
    );
  }
  return pino({ level }, pino.destination({ dest: 2, sync: true }));
}
