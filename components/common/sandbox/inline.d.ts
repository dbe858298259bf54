/** The module, bundled by the build into the text of a classic script. */
declare module '*?inline' {
  const script: string;
  export default script;
  /** Such as `sha256-…`, by which a Content Security Policy can allow the script. */
  export const hash: string;
}
