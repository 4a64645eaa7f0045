/** Milliseconds of CPU that this process has used, on all its threads. Unlike the clock, it stands still while others run. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
