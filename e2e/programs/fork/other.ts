import { ints } from '@p/io';
enum Kind { Only }
process.send!(`${Kind[0]} ${ints('1 2')} ${process.argv[2]}`, () => process.disconnect());
