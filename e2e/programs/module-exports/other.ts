module.exports = (): number => 7;
