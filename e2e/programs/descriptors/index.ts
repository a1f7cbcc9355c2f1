export const part1 = () => [process.stdin.fd, process.stdout.fd, process.stderr.fd].join();
