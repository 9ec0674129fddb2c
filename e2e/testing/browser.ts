/** Unlike localhost this is not a secure context, so the page runs as it does on a home or school network. */
export const LAN_HOST = "play.test";

export const LAUNCH_OPTIONS = {
  executablePath: process.env.CHROMIUM_PATH,
  args: [
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    // With no graphics card, the one that Chromium imitates takes much of the CPU.
    "--disable-gpu",
    // A test's page is closed before optimised code has repaid its compiling.
    "--js-flags=--no-maglev --no-turbofan",
  ],
};
