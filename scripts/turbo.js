// Starts turbo with Node's major version in its environment, the only way that turbo can hash it.
import { createRequire } from 'node:module';

process.env.NODE_MAJOR = process.versions.node.split('.')[0];
process.env.TURBO_TELEMETRY_DISABLED = '1';
createRequire(import.meta.url)('turbo/bin/turbo');
