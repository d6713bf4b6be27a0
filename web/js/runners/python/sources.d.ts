// The bundler turns a Python file that is imported as text into a string.
declare module "*.py" {
  const text: string;
  export default text;
}
