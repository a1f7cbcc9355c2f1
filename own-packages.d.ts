export const OWN_PACKAGES: string[];
