/** Tests and their helpers may reach further than the code that they test. */
const TESTS = '(\\.test\\.tsx?$|/testing/)';
const PACKAGES = '^(shared|sync|server|desktop|storefront)/';
const FEATURES = '(/features/|^shared/registry\\.ts$|^server/demo/)';

function rule(name, comment, from, to) {
  return { name, comment, severity: 'error', from: { path: from, pathNot: TESTS }, to };
}

/** A package may import itself and what is listed. */
function oneWay(name, ...allowed) {
  const comment = `${name} may import only: ${allowed.join(', ') || 'itself'}`;
  const pathNot = [`${name}/`, ...allowed].map((path) => `^${path}`);
  return rule(`${name}-imports`, comment, `^${name}/`, { path: PACKAGES, pathNot });
}

const packageNamed = (names) => `(^|/)node_modules/(@types/)?(${names})/`;

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    oneWay('shared'),
    oneWay('sync', 'shared/'),
    oneWay('server', 'shared/', 'sync/', 'storefront/render[./]'),
    oneWay('desktop', 'shared/', 'sync/', 'storefront/preview[./]'),
    oneWay('storefront', 'shared/'),
    rule(
      'no-node',
      'This code also runs in a browser.',
      '^(shared|sync/(protocol|replica)|desktop/renderer)/(?!vite\\.)',
      {
        dependencyTypes: ['core'],
      },
    ),
    rule('no-react', 'The domain and its replication know no screen.', '^(shared|sync)/', {
      path: packageNamed('react|react-[^/]+|@mantine'),
    }),
    rule(
      'no-features',
      'Kernel, platform and kit know no feature.',
      '^(shared/(kernel|offline)|server/platform|desktop/renderer/kit)/',
      {
        path: FEATURES,
        pathNot: 'node_modules',
      },
    ),
    rule('no-test-code', 'The product ships without tests and tools.', PACKAGES, {
      path: [TESTS, '^(e2e|bench|torture|scripts)/'],
      pathNot: 'node_modules',
    }),
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    // An import that cannot be followed would pass every other rule.
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true, pathNot: '^virtual:' } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(dist|data|\\.cache|test-results)/' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
