import path = require('node:path');
export = { name: path.basename(__filename) };
