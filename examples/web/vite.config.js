export default ({ isSsrBuild }) => ({
  base: "./",
  logLevel: "warn",
  build: { outDir: isSsrBuild ? "dist/server" : "dist/site" },
  ssr: { external: ["domimo"] },
});
