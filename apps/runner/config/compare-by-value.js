// The kit's points are arrays, and those from a state or a turn are copies. So `way === DOWN` is false
// whatever `way` holds, and the type checker sees nothing wrong.
const POINTS = /^(UP|RIGHT|DOWN|LEFT)$/;
const LISTS = /^(EIGHT_)?DIRECTIONS$/;
const MAKERS = /^(add|direction|turnLeft|turnRight)$/;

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
      (node?.type === 'CallExpression' && MAKERS.test(kitName(node.callee))) ||
      (node?.type === 'MemberExpression' && node.computed && LISTS.test(kitName(node.object)));
    const isNothing = (node) => node.type === 'Literal' || node.name === 'undefined';
    const report = (node) => context.report({ node, messageId: 'identity' });

    return {
      'BinaryExpression[operator=/^[!=]==?$/]'(node) {
        const sides = [node.left, node.right];
        if (sides.some(isPoint) && !sides.some(isNothing)) report(node);
      },
      SwitchCase: (node) => isPoint(node.test) && report(node.test),
      'CallExpression[callee.property.name=/^(includes|indexOf|lastIndexOf)$/]'(node) {
        const list = node.callee.object;
        if (LISTS.test(kitName(list)) || list.elements?.some(isPoint) || isPoint(node.arguments[0]))
          report(node);
      },
    };
  },
};
