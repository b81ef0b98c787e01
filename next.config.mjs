/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  // `npm test` runs tsc; doing it here too would double the wait on a teacher's first start.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
};

export default config;
