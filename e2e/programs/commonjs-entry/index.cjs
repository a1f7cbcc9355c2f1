const { ints } = require('@p/io');
module.exports = { part1: (input) => ints(input).length + require('./data.json').size };
