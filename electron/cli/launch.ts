import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import path from 'node:path';
import { DiskError } from '../disk';

function electronBinary(): string {
  try {
    // Under plain Node the package gives the binary's path, and downloads it on first use.
    return createRequire(__filename)('electron') as string;
  } catch {
    throw new DiskError(
      'The desktop app needs Electron, which could not be found or downloaded. The other commands work without it.',
    );
  }
}

/** `dungeon [FILE]`: opens the desktop app, and ends when it does. */
export async function launch(file: string | undefined, { config }: { config?: string }): Promise<void> {
  const args = [
    path.dirname(__dirname),
    ...(file === undefined ? [] : [path.resolve(file)]),
    ...(config === undefined ? [] : [`--config=${path.resolve(config)}`]),
    // Chromium will not start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const [status] = (await once(spawn(electronBinary(), args, { stdio: 'inherit', env }), 'exit')) as [number | null];
  process.exitCode = status ?? 1;
}
