declare const BUNDLED_VERSION: string;

/** That of package.json, which the build puts in. */
export const VERSION: string = BUNDLED_VERSION;
