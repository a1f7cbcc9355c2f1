enum Kind { Only }
process.stdout.write(Kind[0]);
