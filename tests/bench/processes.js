import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const LINUX_TICKS_A_SECOND = 100;

/** Linux's `ps` gives whole seconds only, so there the kernel is asked. */
function secondsOf(id, clock) {
  if (process.platform !== "linux") return clock.split(":").reduce((seconds, part) => 60 * seconds + Number(part), 0);
  try {
    const [user, system] = readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
    return (Number(user) + Number(system)) / LINUX_TICKS_A_SECOND;
  } catch {
    // It has ended since the list was made.
    return 0;
  }
}

/** CPU time so far of all the processes that this one started: the browser's and its driver's. Or of one of them. */
export function cpuSeconds(only) {
  if (only) return secondsOf(only);
  const processes = execFileSync("ps", ["-A", "-o", "pid=,ppid=,time="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  const below = (parent) =>
    processes
      .filter(([, owner]) => owner === parent)
      .reduce((sum, [id, , clock]) => sum + secondsOf(id, clock) + below(id), 0);
  return below(`${process.pid}`);
}
