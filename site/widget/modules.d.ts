/** What internal/sitebuild tells the loader: the frame's address, relative to the loader's. */
declare module "untopic:widget" {
  export const framePath: string;
}
