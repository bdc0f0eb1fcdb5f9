const BAR_WIDTH = 30;

/** Shows jobs done on standard error: a moving bar in a terminal, and a line for each fifth in a log. */
export function createProgress(): (name: string, done: number, total: number) => void {
  let start = 0;
  return (name, done, total) => {
    if (done === 0) start = performance.now();
    const steps = process.stderr.isTTY ? 200 : 5;
    if (Math.floor((steps * done) / total) === Math.floor((steps * (done - 1)) / total)) return;
    const count = `${done}/${total} jobs, ${Math.round((performance.now() - start) / 1000)} s`;
    const bar = "█".repeat((BAR_WIDTH * done) / total).padEnd(BAR_WIDTH, "░");
    const end = done === total ? "\n" : "";
    process.stderr.write(process.stderr.isTTY ? `\r${name} ${bar} ${count}${end}` : `${name}: ${count}\n`);
  };
}
