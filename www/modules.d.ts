/** The element's styles are imported as text. */
declare module "*.css" {
  const text: string;
  export default text;
}
