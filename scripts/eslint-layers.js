// An ESLint rule that keeps folders free of import cycles. Its options give a root folder and an ordered list of
// layers, and a file may import only from its own layer and from earlier ones. A layer is written as one of:
//   'store'    the files directly in that folder
//   'sim/**'   that folder and every folder below it
//   'log.ts'   one file
import { posix, relative, sep } from 'node:path';

/** The position of the first layer that holds the file, or -1. */
function rankOf(layers, file) {
  const holds = (layer) =>
    layer.endsWith('/**') ? file.startsWith(layer.slice(0, -2)) : layer === file || layer === posix.dirname(file);
  return layers.findIndex(holds);
}

export const layersRule = {
  meta: {
    type: 'problem',
    schema: [{ type: 'object', required: ['root', 'layers'] }],
    messages: {
      unlisted: '{{file}} is in no layer. Add its folder to the layers in eslint.config.js.',
      upward: '{{from}} may not import {{to}}, which is a later layer in eslint.config.js.',
    },
  },

  create(context) {
    const [{ root, layers }] = context.options;
    const file = relative(root, context.filename).replaceAll(sep, '/');
    const rank = rankOf(layers, file);
    if (rank < 0) return { Program: (node) => context.report({ node, messageId: 'unlisted', data: { file } }) };

    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const target = posix.join(posix.dirname(file), source.value);
      if (target.startsWith('../')) return;
      const targetRank = rankOf(layers, target);
      if (targetRank < 0) context.report({ node: source, messageId: 'unlisted', data: { file: target } });
      else if (targetRank > rank)
        context.report({ node: source, messageId: 'upward', data: { from: layers[rank], to: layers[targetRank] } });
    }

    return { 'ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression, TSImportType': check };
  },
};
