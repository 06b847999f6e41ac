/** The bundler hands over a style sheet as text. */
declare module "*.css" {
  const styles: string;
  export default styles;
}
