// lit-html asks for a Trusted Types policy as it loads, and a page that refuses would stop the
// whole script there. This lets that one request fail quietly, so that the figure can say why.

const types = (globalThis as { trustedTypes?: { createPolicy?: (...all: unknown[]) => unknown } })
  .trustedTypes;

if (types && !Object.hasOwn(types, "createPolicy"))
  types.createPolicy = (...all) => {
    Reflect.deleteProperty(types, "createPolicy");
    try {
      return types.createPolicy?.(...all);
    } catch {
      return undefined;
    }
  };

export {};
