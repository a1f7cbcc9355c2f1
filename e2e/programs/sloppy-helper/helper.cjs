const { sep } = require('path');
exports.count = function () {
  total = 010;
  with (Math) return max(total, 1) + sep + require('both') + typeof require.cache + require('./typed').six;
};
