// Preloaded into the Node processes that the tests start. Most of them live for seconds, and V8 would spend a quarter
// of their CPU time optimising code that runs only at the start. This makes it wait until a function is really hot.
/* global process */

// Later versions of V8 have other flags, and complain of a name that they don't know.
if (process.versions.node.startsWith('20.'))
  process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=1000000');
