// A style sheet that is imported as text.
declare module "*.css" {
  const text: string;
  export default text;
}

// So is a page of the manual.
declare module "*.md" {
  const text: string;
  export default text;
}
