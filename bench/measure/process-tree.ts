import { readFileSync } from "node:fs";

const TICKS_A_SECOND = 100;

/** Empty for a process that has just ended. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return "";
  }
}

/** Every process below this one, but for the compiler that runs the benchmark itself. */
export function descendants(pid: number = process.pid): number[] {
  return (readProc(pid, `task/${pid}/children`).match(/\d+/g) ?? [])
    .map(Number)
    .filter((child) => readProc(child, "comm") !== "esbuild\n")
    .flatMap((child) => [child, ...descendants(child)]);
}

/** Resident megabytes now, and the most that the kernel has seen. */
export function memoryOf(pid: number): { now: number; peak: number } {
  const status = readProc(pid, "status");
  const megabytes = (field: RegExp) => Number(field.exec(status)?.[1] ?? 0) / 1024;
  return { now: megabytes(/VmRSS:\s*(\d+)/), peak: megabytes(/VmHWM:\s*(\d+)/) };
}

function ticksOf(pid: number): { own: number; reaped: number } {
  const stat = readProc(pid, "stat");
  const [user = 0, system = 0, reapedUser = 0, reapedSystem = 0] = stat
    .slice(stat.lastIndexOf(")"))
    .split(" ")
    .slice(12, 16)
    .map(Number);
  return { own: user + system, reaped: reapedUser + reapedSystem };
}

/** CPU seconds that the descendants have used so far, those that have ended included. */
export function descendantCpuSeconds(): number {
  return cpuSecondsOf(descendants()) + ticksOf(process.pid).reaped / TICKS_A_SECOND;
}

/** CPU seconds that these processes have used so far, with their children that have ended. */
export function cpuSecondsOf(pids: number[]): number {
  return pids.map(ticksOf).reduce((sum, { own, reaped }) => sum + own + reaped, 0) / TICKS_A_SECOND;
}
