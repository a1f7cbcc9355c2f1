import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './checkout.ts';
import { starterFiles } from './starter.ts';

for (const [name, content] of Object.entries(await starterFiles())) {
  writeFileSync(join(ROOT, 'starter', name), content);
}
