// The kit's points are arrays, and those from a state or a turn are copies. So `way === DOWN` is false
// whatever `way` holds, and the type checker sees nothing wrong.
const POINTS = /^(UP|RIGHT|DOWN|LEFT)$/;
const POINT_LISTS = /^(EIGHT_)?DIRECTIONS$/;
const POINT_FUNCTIONS = /^(add|direction|turnLeft|turnRight)$/;

export const compareByValue = {
  meta: {
    type: 'problem',
    messages: {
      identity:
        "This asks for the same array, not the same numbers. Use equal(a, b) from '@p/kit'.",
    },
  },
  create(context) {
    /** The kit's name for what an identifier stands for: `*` for the whole kit, and '' for anything else. */
    function kitName(node) {
      if (node?.type === 'MemberExpression')
        return kitName(node.object) === '*' ? (node.property.name ?? '') : '';
      if (node?.type !== 'Identifier') return '';
      let scope = context.sourceCode.getScope(node);
      while (scope && !scope.set.has(node.name)) scope = scope.upper;
      const definition = scope?.set.get(node.name).defs[0];
      if (definition?.type !== 'ImportBinding' || definition.parent.source?.value !== '@p/kit')
        return '';
      return definition.node.imported?.name ?? '*';
    }
    const isPoint = (node) =>
      POINTS.test(kitName(node)) ||
      (node?.type === 'CallExpression' && POINT_FUNCTIONS.test(kitName(node.callee))) ||
      (node?.type === 'MemberExpression' &&
        node.computed &&
        POINT_LISTS.test(kitName(node.object)));
    // A comparison with `null` or `undefined` is sound.
    const isConstant = (node) => node.type === 'Literal' || node.name === 'undefined';
    const report = (node) => context.report({ node, messageId: 'identity' });

    return {
      'BinaryExpression[operator=/^[!=]==?$/]'(node) {
        const sides = [node.left, node.right];
        if (sides.some(isPoint) && !sides.some(isConstant)) report(node);
      },
      SwitchCase(node) {
        if (isPoint(node.test)) report(node.test);
      },
      'CallExpression[callee.property.name=/^(includes|indexOf|lastIndexOf)$/]'(node) {
        const list = node.callee.object;
        const holdsPoints = POINT_LISTS.test(kitName(list)) || list.elements?.some(isPoint);
        if (holdsPoints || isPoint(node.arguments[0])) report(node);
      },
    };
  },
};
